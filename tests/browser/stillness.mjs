// Checks that a figure does not move. No length of time proves that, since the page may only be slow.
// So the measure is a witness: a second figure, playing on the same frames and the same worker.
import assert from "node:assert/strict";

/**
 * The steps that a figure shows while the witness makes three moves at the figure's `speed`.
 * With `loop`, the witness also rests at its end and starts again.
 */
export function stepsShown(figure, { speed, loop = false } = {}) {
  return figure.evaluate(
    async (figure, { speed = figure.getAttribute("speed"), loop }) => {
      const steps = new Set([figure.step]);
      const note = () => steps.add(figure.step);
      figure.addEventListener("retrace-step", note);

      const witness = document.createElement("retrace-figure");
      const attributes = { puzzle: "queens", n: 8, panels: "board", speed, loop, range: loop && "0..3" };
      for (const [name, value] of Object.entries(attributes)) if (value) witness.setAttribute(name, value);
      witness.style.cssText = "position: fixed; inset: 0; opacity: 0";
      await new Promise((resolve) => {
        const seen = [];
        witness.addEventListener("retrace-step", (event) => {
          event.stopPropagation();
          seen.push(witness.step);
          if (loop ? seen.lastIndexOf(0) > 0 && witness.step > 0 : seen.length > 3) resolve();
        });
        document.body.appendChild(witness).play();
      });
      witness.remove();
      figure.removeEventListener("retrace-step", note);
      return [...steps];
    },
    { speed, loop },
  );
}

/** Returns when whatever was asked of the page before has had its turn. */
export function catchUp(figure) {
  return stepsShown(figure, { speed: 60 });
}

export async function assertStaysAt(figure, step, options) {
  assert.deepEqual(await stepsShown(figure, options), [step], "the figure should stay on one step");
}

/** A step that is on its way may still arrive. After that there is one look, with no second chance. */
export async function assertStops(figure) {
  await catchUp(figure);
  await assertStaysAt(figure, await figure.evaluate(({ step }) => step));
}

export async function assertMoves(figure) {
  await catchUp(figure);
  assert.ok((await stepsShown(figure)).length > 1, "the figure should play");
}
