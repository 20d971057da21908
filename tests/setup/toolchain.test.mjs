// Set-up on machines that lack something: it adds what it can, and otherwise advises before it installs.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { MINIMUM, needsShell, project } from "./project.mjs";

const TARGET = "wasm32-unknown-unknown";
const STABLE = "stable-x86_64-unknown-linux-gnu";

const SET_UP = [
  "--input-type=module",
  "--eval",
  `import { ensurePackages, ensureWasmTools } from "./scripts/lib/setup.mjs";
   import { ensureRustLinters } from "./scripts/lib/toolchain.mjs";
   ensurePackages();
   ensureRustLinters();
   ensureWasmTools();`,
];

const node = ({ options }, args) =>
  spawnSync(process.execPath, args, { ...options, encoding: "utf8", timeout: 60_000 });

function assertRefused(machine, args, ...patterns) {
  const { status, stderr } = node(machine, args);
  assert.equal(status, 1, stderr);
  assert.match(stderr, /^retrace: .+\n$/, "one line, and no stack trace");
  for (const pattern of patterns) assert.match(stderr, pattern);
  assert.deepEqual(machine.installed(), []);
}

const tooOld = (version) => new RegExp(`Rust ${MINIMUM} or later is needed, and this is ${version}`);

for (const [name, machine, ...patterns] of [
  ["no Rust", { rust: null }, /`rustc` does not run/, /rustup\.rs/],
  ["rustup with no toolchain", { rust: null, rustup: true }, /`rustup default stable`/],
  ["an old stable Rust", { rust: "1.88.0", toolchain: STABLE }, tooOld("1.88.0"), /Run `rustup update`\./],
  [
    "an old Rust that rustup has pinned",
    { rust: "1.119.1", toolchain: "1.119.1-x86_64-unknown-linux-gnu" },
    tooOld("1.119.1"),
    /`rustup default stable`/,
  ],
  ["an old Rust without rustup", { rust: "1.63.0" }, tooOld("1.63.0"), /not rustup's/, /rustup\.rs/],
  ["an old Rust that hides rustup's", { rust: "1.63.0", rustup: true }, tooOld("1.63.0"), /first on PATH/],
  ["no target and no rustup", { lacks: [TARGET] }, new RegExp(`lacks the ${TARGET} target`), /rustup\.rs/],
  ["no target in a Rust that hides rustup's", { lacks: [TARGET], rustup: true }, /target/, /first on PATH/],
  ["no cargo and no rustup", { lacks: ["cargo"] }, /lacks the cargo component/, /rustup\.rs/],
]) {
  test(`advice for ${name}`, needsShell, (t) => {
    assertRefused(project(t, machine), ["scripts/build.mjs"], ...patterns);
  });
}

for (const script of ["start", "dev", "test"].map((name) => `scripts/${name}.mjs`)) {
  test(`${script} checks Rust and Node first`, needsShell, (t) => {
    assertRefused(project(t, { rust: "1.88.0", toolchain: STABLE }), [script], tooOld("1.88.0"));
    const machine = project(t);
    machine.write("package.json", machine.read("package.json").replace(/"node": ".+"/, '"node": ">=100"'));
    assertRefused(
      machine,
      [script],
      new RegExp(`Node 100 or later is needed, and this is ${process.versions.node}`),
    );
  });
}

for (const linter of ["rustfmt", "clippy"]) {
  test(`advice for tests with no ${linter} and no rustup`, needsShell, (t) => {
    const machine = project(t, { lacks: [linter] });
    assertRefused(machine, ["scripts/test.mjs"], new RegExp(`lacks the ${linter} component`), /rustup\.rs/);
  });
}

for (const rust of [`${MINIMUM}.0`, "1.121.0-nightly", "1.1000.0"]) {
  test(`a complete Rust ${rust} needs no rustup`, needsShell, (t) => {
    const machine = project(t, { rust });
    const { status, stderr } = node(machine, SET_UP);
    assert.equal(status, 0, stderr);
    assert.match(
      machine.installed().join("\n"),
      /^npm ci .+\ncargo install .*wasm-bindgen-cli .+\ncargo install .*wasm-pack --locked .+$/,
    );
  });
}

test("rustup adds what is missing, once", needsShell, (t) => {
  const machine = project(t, { toolchain: STABLE, lacks: [TARGET, "rustfmt", "clippy"] });
  for (const _ of ["first", "again"]) assert.equal(node(machine, SET_UP).status, 0);
  assert.deepEqual(
    machine.installed().filter((command) => command.startsWith("rustup")),
    [`rustup target add ${TARGET}`, "rustup component add rustfmt", "rustup component add clippy"],
  );
});
