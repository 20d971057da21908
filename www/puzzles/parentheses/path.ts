/** The height of a string's path before its first bracket, and after each. */
export function heightsOf(text: string): number[] {
  let height = 0;
  return [0, ...Array.from(text, (sign) => (sign === "(" ? ++height : --height))];
}
