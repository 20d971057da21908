// The script under every origin and policy that a host may have.
import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import { SMALL_FIGURES } from "../puzzles/all.mjs";
import { figureTag, heard, hostHtml, openHost, publish, SCRIPT_FILE, set, stepOf } from "./host.mjs";
import { eventually, pageTest, server } from "./support.mjs";

const FALLBACK = "<p>A still picture</p>";
const FIGURE = figureTag('puzzle="queens" n="6" step="3" editable', FALLBACK);
const STRICT = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'";
const WITH_WORKERS = `${STRICT}; worker-src blob:`;
const TRUSTED_TYPES = "require-trusted-types-for 'script'";
const WORKER_REFUSED = /worker.+Content Security Policy/is;

/** Steps the figure by mouse and by key, sees that it is styled, and has it solve something. */
async function assertWorks(frame) {
  const figure = frame.locator("retrace-figure");
  await figure.evaluate((figure) => figure.ready);
  assert.equal(await stepOf(figure), 3);
  await figure.getByRole("button", { name: "Step forward" }).click();
  await figure.locator("[part=frame]").press("ArrowRight");
  await eventually(() => stepOf(figure), 5);
  assert.equal(
    await figure.locator("[part=frame]").evaluate((frame) => getComputedStyle(frame).fontSize),
    "14px",
  );
  assert.equal(await figure.getByText("A still picture").isVisible(), false);
  // OEIS A000170.
  await set(figure, { mode: "solve", n: "10" });
  await eventually(() => figure.locator("[part=stage]").textContent(), /\b724\b/);
}

const folder = mkdtempSync(join(tmpdir(), "retrace-"));
after(() => rmSync(folder, { recursive: true }));

pageTest("it works from the same origin, in workers, and requests nothing", async (page) => {
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await openHost(page, FIGURE);
  await assertWorks(page);
  assert.ok(page.workers().length > 0);
  assert.deepEqual(
    requests.filter((url) => !url.startsWith("blob:")),
    [page.url(), new URL("retrace-figure.js", page.url()).href],
  );
});

pageTest("it works from another origin that sends no CORS headers", async (page) => {
  await openHost(page, FIGURE, { script: `${server.url}retrace-figure.js` });
  await assertWorks(page);
  assert.ok(page.workers().length > 0);
});

pageTest("it works from disk, offline, as the only file copied", async (page) => {
  copyFileSync(SCRIPT_FILE, join(folder, "retrace-figure.js"));
  writeFileSync(join(folder, "post.html"), hostHtml(FIGURE));
  await page.context().setOffline(true);
  await page.goto(pathToFileURL(join(folder, "post.html")).href);
  await assertWorks(page);
  assert.ok(page.workers().length > 0);
});

pageTest("it works in a sandboxed iframe", async (page) => {
  const iframe = `<iframe sandbox="allow-scripts" src="${publish(FIGURE)}" width="1200" height="700"></iframe>`;
  await page.goto(publish(iframe, { script: "" }));
  await assertWorks(page.frameLocator("iframe"));
});

pageTest("it works without defer, as a module, and when added later", async (page) => {
  await openHost(page, FIGURE, { script: "", head: '<script src="retrace-figure.js"></script>' });
  await assertWorks(page);
  await openHost(page, FIGURE, {
    script: "",
    head: '<script type="module" src="retrace-figure.js"></script>',
  });
  await assertWorks(page);
  await openHost(page, FIGURE, { script: "" });
  await page.addScriptTag({ url: "retrace-figure.js" });
  await assertWorks(page);
});

pageTest("it breaks no rule of a strict policy that allows workers", async (page) => {
  await openHost(page, FIGURE, { policy: WITH_WORKERS });
  await assertWorks(page);
  assert.ok(page.workers().length > 0);
});

pageTest("no view of any puzzle breaks a rule of that policy, with Trusted Types", async (page) => {
  const policy = `${WITH_WORKERS}; ${TRUSTED_TYPES}; trusted-types lit-html retrace`;
  const figure = await openHost(page, figureTag('puzzle="queens" n="5" step="9" editable'), { policy });
  for (const attributes of SMALL_FIGURES) {
    await set(figure, attributes);
    assert.notEqual(
      (await figure.locator("[part=stage]").textContent()).trim(),
      "",
      JSON.stringify(attributes),
    );
  }
  assert.deepEqual(await heard(page, "retrace-error"), []);
  assert.ok(page.workers().length > 0);
});

pageTest(
  "where workers are banned it works on the main thread",
  async (page) => {
    await openHost(page, FIGURE, { policy: STRICT });
    await assertWorks(page);
    assert.equal(page.workers().length, 0);
    assert.deepEqual(await heard(page, "retrace-error"), []);
  },
  { allowErrors: WORKER_REFUSED },
);

pageTest(
  "without workers a long count leaves the page responsive, and gives way to a new input",
  async (page) => {
    const figure = await openHost(page, figureTag('puzzle="queens" n="19" mode="solve"'), { policy: STRICT });
    await figure.getByRole("button", { name: "Count the solutions" }).click();
    await eventually(() => figure.locator("[part=stage]").textContent(), /[1-9][\d,]* so far/);
    await set(figure, { n: "10" });
    await eventually(() => figure.locator("[part=stage]").textContent(), /\b724\b/);
  },
  { allowErrors: WORKER_REFUSED },
);

pageTest(
  "where Trusted Types refuse the worker's policy it works on the main thread",
  async (page) => {
    await openHost(page, FIGURE, { policy: `${WITH_WORKERS}; ${TRUSTED_TYPES}; trusted-types lit-html` });
    await assertWorks(page);
    assert.equal(page.workers().length, 0);
  },
  { allowErrors: /Trusted ?(Type|ScriptURL)/ },
);

pageTest(
  "where Trusted Types allow no policy the fallback content stays",
  async (page) => {
    await openHost(page, FIGURE, { policy: `${WITH_WORKERS}; ${TRUSTED_TYPES}; trusted-types 'none'` });
    assert.ok(await page.getByText("A still picture").isVisible());
  },
  { allowErrors: /Trusted ?Type/ },
);

pageTest(
  "where wasm is banned the fallback content stays, with the reason, and an iframe still works",
  async (page) => {
    const iframe = `<iframe src="${server.url}embed.html#puzzle=queens&n=6&step=3" width="1200" height="700"></iframe>`;
    const policy = `default-src 'none'; script-src 'self'; frame-src ${server.url}`;
    const figure = await openHost(page, FIGURE + iframe, { policy });
    await figure.evaluate(async (figure) => {
      figure.play();
      figure.pause();
      await figure.seek(4);
    });
    assert.ok(await page.getByText("A still picture").isVisible());
    assert.match(await figure.locator("[part=message]").textContent(), /wasm-unsafe-eval/);
    assert.deepEqual(
      (await heard(page, "retrace-error")).map(({ code }) => code),
      ["no-wasm"],
    );
    await assertWorks(page.frameLocator("iframe"));
  },
  { allowErrors: /WebAssembly/ },
);

pageTest("in a browser without wasm the fallback content stays", async (page) => {
  await page.addInitScript(() => delete window.WebAssembly);
  const figure = await openHost(page, FIGURE);
  await figure.evaluate((figure) => figure.ready);
  assert.ok(await page.getByText("A still picture").isVisible());
  assert.match(await figure.locator("[part=message]").textContent(), /WebAssembly/);
});

pageTest(
  "with scripts off the fallback content stays",
  async (page) => {
    await page.goto(publish(FIGURE));
    assert.ok(await page.getByText("A still picture").isVisible());
  },
  { javaScriptEnabled: false },
);

test("the script is ASCII, so a page in any encoding reads it alike", () => {
  assert.deepEqual(readFileSync(SCRIPT_FILE, "utf8").match(/.{0,20}\P{ASCII}/gu), null);
});

pageTest(
  "when its worker dies the figure says so, and can be started again",
  async (page) => {
    const figure = await openHost(page, FIGURE);
    await figure.evaluate((figure) => figure.ready);
    await page.workers()[0].evaluate(() => {
      self.onmessage = () => {
        throw new Error("out of memory");
      };
    });
    await figure.evaluate((figure) => figure.seek(9));
    assert.deepEqual(
      (await heard(page, "retrace-error")).map(({ code }) => code),
      ["engine-stopped"],
    );
    await figure.getByRole("button", { name: "Try again" }).click();
    await assertWorks(page);
  },
  { allowErrors: /out of memory|closed/ },
);

pageTest("loading the script twice changes nothing", async (page) => {
  const figure = await openHost(page, FIGURE);
  const first = await page.evaluateHandle(() => customElements.get("retrace-figure"));
  await figure.evaluate((figure) => figure.ready);
  await page.addScriptTag({ url: `${server.url}retrace-figure.js` });
  assert.ok(await page.evaluate((first) => customElements.get("retrace-figure") === first, first));
  await assertWorks(page);
});

test("importing the script in Node does nothing", async () => {
  const globals = Object.getOwnPropertyNames(globalThis);
  assert.deepEqual(Object.keys(await import("retrace-figures/dist/retrace-figure.js")), []);
  assert.deepEqual(Object.getOwnPropertyNames(globalThis), globals);
  const bare = {};
  runInNewContext(readFileSync(SCRIPT_FILE, "utf8"), bare);
  assert.deepEqual(bare, {});
});
