// Writes the figure's input into a listing, in place of the example that its file holds.

export type ListingInput = Record<string, number | number[] | string | undefined>;

/** Spelled alike in all five languages, given that text is printable ASCII. */
function literal(value: ListingInput[string]): string {
  return Array.isArray(value) ? value.join(", ") : JSON.stringify(value);
}

/** An example's values stand in a listing only where they are its input. */
export function withInput(code: string, example: ListingInput, input: ListingInput): string {
  const replacements = new Map(
    Object.entries(example).map(([name, value]) => [literal(value), literal(input[name] ?? value)]),
  );
  // One pass, or a target of 24 would also replace a card of 24 that was just written.
  return code.replace(/"[^"]*"|\b\d+(?:, \d+)*\b/g, (found) => replacements.get(found) ?? found);
}
