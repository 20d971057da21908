// An author's own code, and how to read what a figure makes of it.
export const JAVA = `void place(int row) {
    if (row == n) {
        found.add(board.clone()); // a copy
        return;
    }
    for (int col = 0; col < n; col++) {
        if (banned[row][col] > 0) continue;
        ban(row, col, +1);
        place(row + 1);
        /* Take it back,
           for the next column. */
        ban(row, col, -1);
    }
}`;
export const LINES = "enter:1 solution:3 prune:7 choose:8-9 undo:12";

export const escaped = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const linesOf = (figure) => figure.locator("[part=code]").first().locator(".line");

export async function codeOf(figure) {
  return (await linesOf(figure).allTextContents()).join("\n");
}

/** The numbers of the lit lines. */
export function litIn(figure) {
  return linesOf(figure).evaluateAll((lines) =>
    lines.flatMap((line, index) => (line.getAttribute("aria-current") === "step" ? index + 1 : [])),
  );
}

export async function alertOf(figure) {
  return (await figure.locator("[role=alert]").textContent()).trim();
}
