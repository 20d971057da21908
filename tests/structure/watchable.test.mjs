// Watch shows anything watchable: here a search written out by hand, with no puzzle, picture or wasm.
import assert from "node:assert/strict";
import { build } from "esbuild";
import { COMMON } from "../../scripts/lib/plugins.mjs";
import { root } from "../../scripts/lib/shell.mjs";
import { eventually, pageTest, sentence } from "../browser/support.mjs";

/** Runs in the page. */
async function show({ Watch, MESSAGES, render }) {
  const call = { id: 0, label: "", call: "greet()", value: 1 };
  const kinds = ["enter", "solution", "return"];
  const countsAt = (step) => ({ nodes: 1, pruned: 0, solutions: Math.min(step, 1) });
  const timeline = {
    index: () => ({ status: "complete", last: 2, counts: countsAt(2), depths: [1], marks: [1] }),
    locate: (step) => (step === "end" ? 2 : Number(step)),
    tree: () => [
      { id: 0, kind: "solution", label: "", choices: 0, nodes: 1, solutions: 1, value: 1, end: 2 },
    ],
    at: (step) => ({
      step,
      event: { kind: kinds[step], anchor: kinds[step] },
      anchors: [kinds[step]],
      stack: step < 2 ? [call] : [],
      focus: call,
      counts: countsAt(step),
    }),
  };
  const watchable = {
    open: async () => ({ call: async (name, ...args) => timeline[name](...args), free() {}, lost: false }),
    listing: () => ({ lines: kinds.map((kind) => ({ code: `do_${kind}()`, anchors: [kind] })) }),
    sentence: ({ event }) => `This is the ${event.kind}.`,
    strategyNames: () => ({ mine: "Mine" }),
  };
  const { signal } = new AbortController();
  const watch = new Watch(
    {
      options: {
        strategies: ["mine"],
        panels: ["board", "tree", "code", "stack"],
        code: "python",
        speed: 4,
        stops: [],
        sentences: new Map(),
      },
      text: MESSAGES.en,
      visible: true,
      width: 1366,
      input: () => ({}),
      attribute() {},
      attempt: (work) => work(signal),
      announce() {},
      emit() {},
      redraw: () => queueMicrotask(() => render(watch.render(), document.body)),
    },
    watchable,
  );
  await watch.update(signal, new Set());
}

pageTest("Watch steps through a timeline that is no puzzle's", async (page) => {
  const contents = `
    import { render } from "lit-html";
    import { MESSAGES } from "./www/kit/messages/index.js";
    import { Watch } from "./www/watch/watch.js";
    (${show})({ Watch, MESSAGES, render });`;
  // Without the build's plugin, an import of the wasm would fail here.
  const { outputFiles } = await build({ ...COMMON, stdin: { contents, resolveDir: root }, write: false });
  await page.setContent("<!doctype html><style>.viewport { height: 200px }</style><body>");
  await page.addScriptTag({ content: outputFiles[0].text });

  assert.equal(await sentence(page), "This is the enter.");
  await page.getByRole("button", { name: "Step forward" }).click();
  await eventually(() => sentence(page), "This is the solution.");
  assert.equal(await page.locator("[part=code] [aria-current]").textContent(), "do_solution()");
  assert.equal(await page.locator("[part=stack] code").textContent(), "greet()");
  assert.equal(await page.getByRole("treeitem").count(), 1);
  assert.equal(await page.locator("[part=board]").count(), 0);
});
