// The package as its user gets it: installed into an empty folder, from a tarball and from a git URL.
import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { nodeModulesOf } from "../../scripts/lib/host-tools.mjs";
import { serve } from "../../scripts/lib/serve.mjs";
import { root } from "../../scripts/lib/shell.mjs";
import { stepOf } from "../browser/host.mjs";
import { eventually, pageTest } from "../browser/support.mjs";
import { emptyFolder, runIn } from "./workspace.mjs";

/** Each gives what to pass to `npm install`. */
const ROUTES = {
  "npm pack"() {
    const folder = emptyFolder();
    return join(folder, runIn(root, ["npm", "pack", "--silent", "--pack-destination", folder]));
  },
  // A repository of the files as they are now, committed or not. npm clones it and builds it from nothing.
  "a git URL"() {
    const folder = emptyFolder();
    const files = runIn(root, ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
    for (const file of files.split("\0")) {
      if (file && existsSync(join(root, file))) cpSync(join(root, file), join(folder, file));
    }
    const git = [
      "git",
      "-c",
      "user.name=Test",
      "-c",
      "user.email=test@example.com",
      "-c",
      "commit.gpgsign=false",
    ];
    for (const args of [["init"], ["add", "."], ["commit", "-m", "Snapshot"]])
      runIn(folder, [...git, ...args]);
    return `git+${pathToFileURL(folder)}`;
  },
};

const TSC = join(root, "node_modules/typescript/bin/tsc");
const VITE = join(nodeModulesOf("react"), "vite/bin/vite.js");
// 92 is from OEIS A000170, 292 from SICP 1.2.2.
const ANSWERS = "92 8/(3-8/3) aab,aba,baa 5 292 true enter InputError n";

async function assertSteps(page, from) {
  const figure = page.locator("retrace-figure");
  await eventually(() => stepOf(figure), from);
  await figure.getByRole("button", { name: "Step forward" }).click();
  await eventually(() => stepOf(figure), from + 1);
}

for (const [route, source] of Object.entries(ROUTES)) {
  describe(`installed from ${route}`, () => {
    const app = emptyFolder();
    const installed = join(app, "node_modules/retrace-figures");

    before(() => {
      writeFileSync(join(app, "package.json"), '{ "private": true, "type": "module" }');
      runIn(app, ["npm", "install", "--no-audit", "--no-fund", "--allow-git=all", source()]);
      cpSync(join(root, "tests/hosts/app"), app, { recursive: true });
    });

    test("it brings no sources and no dependencies", () => {
      const unhidden = (folder) => readdirSync(folder).filter((name) => !/^(\.|README)/.test(name));
      assert.deepEqual(unhidden(join(app, "node_modules")), ["retrace-figures"]);
      assert.deepEqual(unhidden(installed), ["LICENSE-APACHE", "LICENSE-MIT", "dist", "package.json"]);
    });

    test("the library has strict types, and runs in Node", () => {
      const strict = [process.execPath, TSC, "--strict", "--target", "es2022"];
      runIn(app, [...strict, "--module", "preserve", "--noEmit", "main.ts"]);
      runIn(app, [...strict, "--module", "nodenext", "--outDir", "out", "answers.ts"]);
      const print = 'console.log((await import("./out/answers.js")).answers)';
      assert.equal(runIn(app, [process.execPath, "--input-type=module", "--eval", print]), ANSWERS);
    });

    pageTest("the library and the figure work in a Vite app", async (page) => {
      runIn(app, [process.execPath, VITE, "build"]);
      const server = await serve(join(app, "dist"));
      try {
        await page.goto(server.url);
        await eventually(() => page.locator("#answers").textContent(), ANSWERS);
        await assertSteps(page, 3);
        assert.equal(page.workers().length, 1, "the worker survives being bundled again");
      } finally {
        server.close();
      }
    });

    pageTest("the figure script works in a plain page", async (page) => {
      await page.goto(pathToFileURL(join(app, "plain.html")).href);
      await assertSteps(page, 3);
    });

    pageTest("the page opens from disk", async (page) => {
      await page.goto(`${pathToFileURL(join(installed, "dist/index.html"))}#puzzle=queens&n=6&step=12`);
      await assertSteps(page, 12);
    });
  });
}
