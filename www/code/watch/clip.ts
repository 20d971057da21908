// Text from the program, cut to the room that there is.

/** Chinese and emoji take two columns. */
export function columnsOf(text: string): number {
  return [...text].reduce((columns, letter) => columns + (letter > "\u2600" ? 2 : 1), 0);
}

/** On one line of at most `most` columns. The middle goes, since a growing list differs at its end. */
export function clip(text: string, most: number): string {
  const line = text.replace(/\s*\n\s*/g, " ");
  if (columnsOf(line) <= most) return line;
  const letters = [...line];
  const half = (most - 1) / 2;
  const head = fitting(letters, Math.ceil(half)).join("");
  const tail = fitting(letters.reverse(), Math.floor(half)).reverse().join("");
  // Half a number would read as another number.
  return `${head.replace(/(?<=, )[^,]*$|(?<=,)[^, ]*$/, "")}…${tail.replace(/^[^,]*(?=,)/, "")}`;
}

function fitting(letters: string[], room: number): string[] {
  let left = room;
  return letters.slice(0, room).filter((letter) => {
    left -= columnsOf(letter);
    return left >= 0;
  });
}
