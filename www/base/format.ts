/** Groups digits in threes, which English and Chinese readers both expect. Other text passes through. */
export function grouped(value: number | bigint | string): string {
  const [, sign, digits] = /^(-?)(\d+)$/.exec(String(value)) ?? [];
  if (!digits) return String(value);
  const head = digits.length % 3 || 3;
  return sign + digits.slice(0, head) + digits.slice(head).replace(/.../g, ",$&");
}

/** An English count with its noun: "1 node", "2,057 nodes". */
export function counted(value: number | bigint, one: string, many = `${one}s`): string {
  return `${grouped(value)} ${Number(value) === 1 ? one : many}`;
}

const COMPACT = new Intl.NumberFormat("en", { notation: "compact" });

/** A count in at most four characters: "876", "2.1K", "27M". */
export function compact(value: number): string {
  return COMPACT.format(value);
}
