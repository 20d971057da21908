import type { Blocks } from "#wasm";

/** Cuts blocks of equally long lines into their entries. By length, since an entry may hold a newline. */
export function entriesOf([count, ...blocks]: Blocks): string[] {
  const width = blocks.reduce((total, block) => total + block.length, 0) / count;
  const entries = new Array<string>(count);
  let index = 0;
  for (const block of blocks) {
    for (let at = 0; at < block.length; at += width) entries[index++] = block.slice(at, at + width - 1);
  }
  return entries;
}
