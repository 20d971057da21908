// The sandbox and its loader, in Chromium, on pages and servers of this test's own.
import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/lib/shell.mjs";
import { eventually, pageTest } from "../browser/support.mjs";
import { bundled } from "./recorder.mjs";
import { replay, unpack } from "./replay.mjs";

const RUNTIMES = ["retrace-javascript.js", "retrace-python.js"];
const PAGE = '<!doctype html><title>Host</title><link rel="icon" href="data:,">';

/** A folder as an author would have it. run.js stands for the figure's script. */
const folder = mkdtempSync(join(tmpdir(), "retrace-sandbox-"));
writeFileSync(
  join(folder, "run.js"),
  bundled('import { run } from "./sandbox/run.js"; window.run = run;', { format: "iife" }),
);
writeFileSync(join(folder, "page.html"), `${PAGE}<script src="run.js"></script>`);
for (const name of RUNTIMES) copyFileSync(join(root, "dist", name), join(folder, name));

const requests = [];
const withheld = new Set();
async function listen() {
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, "http://127.0.0.1");
    const name = pathname.replace("/scripts/", "");
    requests.push(name);
    if (pathname === "/") {
      const policy = searchParams.get("policy");
      response.writeHead(200, {
        "content-type": "text/html",
        ...(policy && { "content-security-policy": policy }),
      });
      response.end(`${PAGE}<script nonce="own" src="${searchParams.get("scripts")}scripts/run.js"></script>`);
    } else if ([...RUNTIMES, "run.js"].includes(name) && !withheld.has(name)) {
      response.writeHead(200, { "content-type": "text/javascript" }).end(readFileSync(join(folder, name)));
    } else response.writeHead(404).end();
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}
const [site, elsewhere] = [await listen(), await listen()];
after(() => rmSync(folder, { recursive: true }));

const visit = (page, options) => page.goto(`${site}?${new URLSearchParams({ scripts: site, ...options })}`);

/** Starts a run, and leaves its phases and its Stop in `window.latest`. */
async function run(page, source, { language = "javascript", input = "" } = {}) {
  const { bytes, ...rest } = await page.evaluate(
    async (program) => {
      const [phases, stopper] = [[], new AbortController()];
      window.latest = { phases, stopper };
      const options = { signal: stopper.signal, onProgress: ({ phase }) => phases.push(phase) };
      return window.run(program, options).then(
        (bytes) => ({ bytes, phases }),
        (fault) => ({ fault }),
      );
    },
    { language, source, input },
  );
  return bytes ? { ...replay(unpack(bytes)), ...rest } : rest;
}

const COUNT = "const count = (n) => (n ? count(n - 1) + 1 : 0)";
const COUNT_IN_PYTHON = "def count(n):\n    return count(n - 1) + 1 if n else 0";
const assertRuns = async (page) => assert.equal((await run(page, COUNT, { input: "n = 3" })).result, 3);

pageTest(
  "a runtime is loaded when it is first needed, from beside a script of another origin",
  async (page) => {
    await visit(page, { scripts: elsewhere });
    requests.length = 0;
    assert.equal((await run(page, "#include <vector>\nusing namespace std;")).stop.message, "C++");
    assert.deepEqual(requests, []);
    const { result, calls, phases } = await run(page, COUNT, { input: "n = 900" });
    assert.deepEqual([result, calls, phases], [900, 901, ["loading", "starting", "running"]]);
    assert.equal((await run(page, COUNT, { input: "5000" })).stop.cause, "depth");
    assert.deepEqual((await run(page, "\nconst path = [];\npath.psh(1)")).stop, {
      cause: "exception",
      message: "TypeError: path.psh is not a function",
      line: 3,
    });
    assert.deepEqual(requests, ["retrace-javascript.js"]);
    assert.equal(await page.locator("iframe").count(), 0);
  },
);

pageTest("from file://, both languages run, and figures share one warm Python", async (page) => {
  await page.goto(pathToFileURL(join(folder, "page.html")).href);
  await assertRuns(page);
  const python = (input) => run(page, COUNT_IN_PYTHON, { language: "python", input });
  const [first, second] = await Promise.all([python("n = 2"), python("输入：n = 4")]);
  assert.deepEqual([first.result, first.phases], [2, ["loading", "starting", "running"]]);
  assert.deepEqual([second.result, second.phases], [4, ["waiting", "running"]]);
  assert.deepEqual((await python("5")).phases, ["running"]);
  assert.equal(await page.locator("iframe").count(), 1);
});

pageTest(
  "a program has no page, storage or network, and leaves nothing to the next",
  async (page) => {
    await visit(page);
    requests.length = 0;
    const { output } = await run(
      page,
      `const attempt = (act) => { try { act(); return "worked" } catch { return "failed" } };
      const get = (url) => { const request = new XMLHttpRequest(); request.open("GET", url, false); request.send() };
      console.log(self.origin, [
        () => parent.document, () => document.title, () => localStorage.length, () => indexedDB.open("a"),
        () => caches.keys(), () => get("${site}by-request"), () => importScripts("${site}by-import"),
        () => postMessage(1), () => new Worker("${site}by-worker"),
      ].map(attempt).join(" "));
      name = [1]; location = [2]; left = Array.prototype.left = 3;
      console.log(name, location);`,
    );
    assert.equal(output, `null${" failed".repeat(9)}\n[ 1 ] [ 2 ]\n`);
    assert.equal((await run(page, "console.log(typeof left, [].left)")).output, "undefined undefined\n");

    // These fail later than a run ends, so they are tried in the worker of a run that is still open.
    await page.evaluate(() => {
      const listen = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage").set;
      Object.defineProperty(MessagePort.prototype, "onmessage", {
        set(hear) {
          listen.call(this, (event) => event.data.kind === "done" || hear(event));
        },
      });
      window.run({
        language: "javascript",
        source:
          "self.tried = (url) => Promise.allSettled([fetch(url, { mode: 'no-cors' }), import(url)]); console.log()",
        input: "",
      });
    });
    // Playwright hears of workers late, so the latest may yet be an earlier run's.
    const newest = () => page.workers().at(-1);
    await eventually(() => newest().evaluate("typeof tried"), "function");
    const worker = newest();
    const outcomes = await worker.evaluate(
      (url) => self.tried(url).then((all) => all.map(({ status }) => status)),
      `${site}by-fetch`,
    );
    assert.deepEqual(outcomes, ["rejected", "rejected"]);
    assert.deepEqual(requests, ["retrace-javascript.js"]);
  },
  { allowErrors: /Content Security Policy/ },
);

/** A few calls, and then a match that the engine will not finish. */
const STUCK = `${COUNT}; console.log(count(3)); /(a+)+b/.test("a".repeat(99))`;

/** Counts the pieces that reach the page, in `window.pieces`. */
function watchPieces(page) {
  return page.addInitScript(() => {
    window.pieces = [];
    window.MessageChannel = class extends MessageChannel {
      constructor() {
        super();
        this.port1.addEventListener(
          "message",
          ({ data }) => data?.piece && window.pieces.push(data.piece[0] % 32),
        );
      }
    };
  });
}
const hasPrinted = (page) => eventually(() => page.evaluate(() => window.pieces.includes(30)), true);

pageTest("Stop, time inside a built-in function and a worker's death keep the run so far", async (page) => {
  await watchPieces(page);
  await page.clock.install();
  await visit(page);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const endings = {
    stopped: () => page.evaluate(() => window.latest.stopper.abort()),
    time: () => page.clock.runFor(12_000),
    // A frame that has died answers nothing.
    async memory() {
      await page.locator("iframe").evaluate((frame) => frame.remove());
      await page.clock.runFor(17_000);
    },
  };
  for (const [cause, end] of Object.entries(endings)) {
    await page.evaluate(() => window.pieces.splice(0));
    const running = run(page, STUCK);
    await hasPrinted(page);
    await end();
    const { stop, calls, output } = await running;
    assert.deepEqual([stop.cause, calls, output], [cause, 4, "3\n"]);
    await assertRuns(page);
  }
});

pageTest("a flood of memory is stopped, and the next run works", async (page) => {
  await visit(page);
  for (const flood of [
    "Array.from({ length: 1e9 })",
    "'x'.repeat(5e8).split('')",
    "const a = []; a.length = 1e9; a.fill(0)",
  ]) {
    const { stop, calls } = await run(page, `${COUNT}; count(3);\n${flood}`);
    assert.deepEqual([stop, calls], [{ cause: "memory", message: "", line: 2 }, 4]);
  }
  await assertRuns(page);
});

pageTest("a reply that is no reply ends the run", async (page) => {
  await visit(page);
  const tamper =
    "MessagePort.prototype.postMessage = function () { post.call(this, { kind: 'piece', piece: '<b>' }) }";
  const { stop } = await run(
    page,
    `const post = MessagePort.prototype.postMessage; eval("${tamper}"); console.log(1)`,
  );
  assert.equal(stop.cause, "exception");
  await assertRuns(page);
});

pageTest(
  "a missing file is named, and is looked for again",
  async (page) => {
    await visit(page);
    const [file] = RUNTIMES;
    withheld.add(file);
    const { fault } = await run(page, COUNT);
    withheld.clear();
    assert.deepEqual(fault, { code: "missing-file", file, address: `${site}scripts/${file}` });
    await assertRuns(page);
  },
  { allowErrors: /404/ },
);

pageTest(
  "a host's policy that forbids running is named as the cause",
  async (page) => {
    for (const policy of [
      "script-src 'self' 'wasm-unsafe-eval'; worker-src blob:",
      "script-src 'self' 'unsafe-inline'; worker-src blob:",
      "worker-src 'none'",
      `script-src ${site}scripts/run.js`,
      "require-trusted-types-for 'script'",
    ]) {
      await visit(page, { policy });
      assert.deepEqual((await run(page, COUNT)).fault, { code: "forbidden" }, policy);
    }
    await visit(page, {
      policy: "default-src 'none'; img-src data:; script-src 'nonce-own' 'unsafe-eval'; worker-src blob:",
    });
    await assertRuns(page);
  },
  { allowErrors: /Content Security Policy|Trusted/ },
);
