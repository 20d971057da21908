// The inputs of an editable figure, where there is little room for them.
import assert from "node:assert/strict";
import { PUZZLES } from "../puzzles/all.mjs";
import { openFigure, set } from "./host.mjs";
import { eventually, open, PHONE, pageTest, ready } from "./support.mjs";

pageTest("the toolbar is two rows on a phone, and one in a column of text", async (page) => {
  await open(page, "");
  for (const [width, most] of [
    [360, 92],
    [720, 48],
  ]) {
    await page.setViewportSize({ width, height: 740 });
    for (const link of PUZZLES.flatMap(({ id }) => [`puzzle=${id}`, `puzzle=${id}&lang=zh`])) {
      await page.evaluate((link) => location.assign(`#${link}`), link);
      await ready(page);
      const { height } = await page.locator("[part=inputs]").boundingBox();
      assert.ok(height <= most, `${link}: ${height} px high at ${width} px`);
    }
  }
});

pageTest(
  "Options folds blank fields and the strategies, but never a field that is filled or in use",
  async (page) => {
    const figure = await openFigure(page, 'puzzle="queens" n="6" editable');
    const shown = () => figure.locator("[part=inputs] label:visible > span").allTextContents();
    const options = figure.getByRole("button", { name: "Options" });
    const given = figure.getByLabel("Given");
    assert.deepEqual(await shown(), ["Queens"]);
    await options.click();
    await eventually(shown, ["Queens", "Given", "Strategy", "Compare with"]);
    await given.fill("z99");
    await eventually(() => given.getAttribute("aria-invalid"), "true");
    await options.click();
    await eventually(shown, ["Queens", "Given"]);
    await given.fill("");
    await eventually(() => given.getAttribute("aria-invalid"), "false");
    assert.deepEqual(await shown(), ["Queens", "Given"]);
    await given.blur();
    await eventually(shown, ["Queens"]);
    await set(figure, { given: "b6" });
    assert.deepEqual(await shown(), ["Queens", "Given"]);
  },
  { viewport: PHONE },
);
