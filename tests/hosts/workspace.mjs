// Temporary folders, and commands run in them.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

const workspace = realpathSync(mkdtempSync(join(tmpdir(), "retrace-hosts-")));
after(() => rmSync(workspace, { recursive: true, force: true }));

export function emptyFolder() {
  return mkdtempSync(join(workspace, "site-"));
}

/** What a command prints. If it fails, so does the test, with all that it printed. */
export function runIn(cwd, [program, ...args], variables = {}) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    encoding: "utf8",
    // The longest is an install that builds the package from nothing.
    timeout: 25 * 60_000,
    env: { ...process.env, ...variables },
    shell: process.platform === "win32" && program === "npm",
  });
  assert.equal(status, 0, `${program} ${args.join(" ")}\n${error ?? stdout + stderr}`);
  return stdout.trim();
}
