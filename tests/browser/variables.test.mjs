// The variables panel, as it is seen.
import { assertAccessible, eventually, open, PHONE, pageTest, seek } from "./support.mjs";

/** Each row as `name = value`, with a mark as `<what a screen reader hears: item>`, or `<hidden>` if it is out of sight. */
function readRows(panel) {
  const isInside = (inner, outer) => {
    const [a, b] = [inner, outer].map((element) => element.getBoundingClientRect());
    return a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
  };
  const read = (piece) => {
    if (!piece.matches("ins, del")) return piece.textContent;
    const spoken = getComputedStyle(piece, "::before").content.replaceAll('"', "").trim();
    return isInside(piece, piece.parentElement) && isInside(piece, panel)
      ? `<${spoken}: ${piece.textContent}>`
      : "<hidden>";
  };
  return [...panel.querySelectorAll("dd")].map(
    (value) => `${value.previousElementSibling.textContent} = ${[...value.children].map(read).join("")}`,
  );
}

const rowsOn = (page) => page.locator("[part=variables]").evaluate(readRows);

pageTest("the variables show a choice being made and taken back", async (page) => {
  await open(page, "puzzle=permutations&text=abc&panels=board+variables&step=0", "embed.html");
  const letters = 'letters = ["a", "b", "c"]';
  await eventually(() => rowsOn(page), [letters, "used = [False, False, False]", "path = []", "place = 0"]);
  await seek(page, 2);
  await eventually(
    () => rowsOn(page),
    [
      letters,
      "used = [True, <changed to: True>, False]",
      'path = ["a", <new: "b">]',
      "place = <changed to: 2>",
    ],
  );
  await seek(page, 5);
  await page.locator("retrace-figure").evaluate((figure) => figure.setAttribute("code", "java"));
  await eventually(
    () => rowsOn(page),
    [
      letters,
      "used = [true, true, <changed to: false>]",
      'path = ["a", "b"<removed: "c">]',
      "place = <changed to: 2>",
      "i = <new: 2>",
    ],
  );
  await assertAccessible(page);
});

pageTest(
  "on a phone, the changed cell of a large table is in sight",
  async (page) => {
    // The cell for 100 from 1, 5, 10 and 25.
    await open(
      page,
      `puzzle=coins&amount=200&strategy=table&panels=variables&step=${3 * 201 + 100}`,
      "embed.html",
    );
    await eventually(async () => (await rowsOn(page))[0], /<changed to: 242>/);
  },
  { viewport: PHONE },
);
