// `npm run dev`, around a stand-in build that can fail, or be held half-way.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { needsShell, project } from "./project.mjs";

const BUILD = `
  import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
  import { setTimeout as sleep } from "node:timers/promises";
  const source = readFileSync("www/page.ts", "utf8");
  rmSync("dist", { recursive: true, force: true });
  mkdirSync("dist");
  writeFileSync("dist/index.html", "<h1>" + source + "</h1>");
  console.log("half of " + source, process.argv[2]);
  if (source === "typo") throw new Error("there is a typo");
  while (existsSync("hold")) await sleep(10);
  writeFileSync("dist/page.js", source);`;

async function startDev(t, source) {
  let dev;
  t.after(() => dev.kill());
  const machine = project(t);
  machine.write("scripts/build.mjs", BUILD);
  machine.write("www/page.ts", source);
  dev = spawn(process.execPath, ["scripts/dev.mjs"], machine.options);
  let unread = "";
  for (const stream of [dev.stdout, dev.stderr]) stream.on("data", (text) => (unread += text));

  /** Waits until it has printed all of these since the last call. */
  async function printed(...patterns) {
    for (
      const deadline = Date.now() + 60_000;
      !patterns.every((pattern) => pattern.test(unread));
      await sleep(10)
    ) {
      assert.ok(Date.now() < deadline && dev.exitCode === null, `expected ${patterns} in: ${unread}`);
    }
    const text = unread;
    unread = "";
    return text;
  }

  const [url] = /http:\S+/.exec(await printed(/Retrace is at \S+ /, /waiting for a save|try again/));
  return { ...machine, printed, get: async (path) => (await fetch(url + path)).text() };
}

test("a save is built and served, and only the served page can reload", needsShell, async (t) => {
  const { folder, read, write, printed, get } = await startDev(t, "one");
  const version = await get("version");
  assert.match(await get(""), new RegExp(`^<h1>one</h1>.*"${version}".*location.reload`, "s"));
  assert.equal(read("dist/index.html"), "<h1>one</h1>");

  // As an editor saves: to another name, which then replaces the file.
  write("www/.page.ts.tmp", "two");
  renameSync(join(folder, "www/.page.ts.tmp"), join(folder, "www/page.ts"));
  await printed(/half of two --quick/, /waiting for a save/);
  assert.equal(await get("page.js"), "two");
  assert.notEqual(await get("version"), version);

  for (const path of ["src/new/listings/new.py", "wasm/lib.rs", "www/new/lesson.md", "index.html"]) {
    assert.ok(!existsSync(join(folder, path)));
    write(path, "");
    await printed(/half of two/, /waiting for a save/);
  }
});

test("a failed build is printed and not served, and the next save recovers", needsShell, async (t) => {
  const { write, printed, get } = await startDev(t, "typo");
  assert.match(await get(""), /build failed.*location.reload/s);
  write("www/page.ts", "one");
  await printed(/waiting for a save/);
  write("www/page.ts", "typo");
  await printed(/Error: there is a typo/, /try again/);
  assert.match(await get(""), /^<h1>one</);
  assert.equal(await get("page.js"), "one");
  write("www/page.ts", "two");
  await printed(/waiting for a save/);
  assert.equal(await get("page.js"), "two");
});

test("during a build the last one is served whole, and a save is not lost", needsShell, async (t) => {
  const { folder, write, printed, get } = await startDev(t, "one");
  write("hold", "");
  write("www/page.ts", "two");
  await printed(/half of two/);
  assert.match(await get(""), /^<h1>one</);
  assert.equal(await get("page.js"), "one");
  write("www/page.ts", "three");
  rmSync(join(folder, "hold"));
  await printed(/half of three/, /waiting for a save.*waiting for a save/s);
  assert.equal(await get("page.js"), "three");
});
