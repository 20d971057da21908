// A copy of the scripts in a folder of its own, on a machine whose programs are stand-ins.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { root } from "../../scripts/lib/shell.mjs";

export const needsShell = { skip: process.platform === "win32" && "the stand-ins are shell scripts" };

/** Not the project's own, so that the tests show where the minimum is read from. */
export const MINIMUM = "1.120";

/**
 * `rust` is the version of rustc, or null for none. `toolchain` is its name under rustup, if it has one.
 * `rustup` says whether that is installed. `lacks` names targets and components.
 */
export function project(t, { rust = "1.120.0", toolchain, rustup = !!toolchain, lacks = [] } = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "retrace-")));
  t.after(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
  const read = (path) => readFileSync(join(folder, path), "utf8");
  const write = (path, text, options) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, options);
  };
  const program = (path, script) => write(path, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  const note = (name) => `echo "${name} $*" >> '${folder}/installed'`;

  for (const path of ["scripts", "package.json", "Cargo.lock"]) {
    cpSync(join(root, path), join(folder, path), { recursive: true });
  }
  write("Cargo.toml", `[package]\nversion = "0.1.0"\nrust-version = "${MINIMUM}"\n`);
  write("tests/setup/empty.test.mjs", "");
  write("installed", "");

  const sysroot = join(toolchain ? "toolchains" : "", toolchain ?? "usr");
  for (const name of ["wasm32-unknown-unknown", "cargo", "rustfmt", "clippy"]) {
    if (!lacks.includes(name)) write(join(sysroot, name), "");
  }
  const rustc = (sysroot) => `case "$*" in
    --version) echo "rustc ${rust} (0123abcde 2025-01-01)";;
    *sysroot) echo '${folder}/${sysroot}';;
    *target-libdir*) echo "${folder}/${sysroot}/$4";;
  esac`;
  const ifPresent = (name) => `[ -e '${folder}/${sysroot}/${name}' ] && echo ${name}`;
  if (rust) {
    program("bin/rustc", rustc(sysroot));
    program(
      "bin/cargo",
      `case "$1" in
        --version) ${ifPresent("cargo")};;
        fmt) ${ifPresent("rustfmt")};;
        clippy) ${ifPresent("clippy")};;
        *) ${note("cargo")};;
      esac`,
    );
  }
  if (rustup) {
    program("rustups-rustc", rustc(toolchain ? sysroot : "toolchains/stable-x86_64-unknown-linux-gnu"));
    program(
      "bin/rustup",
      `if [ "$1" = which ]; then echo '${folder}/rustups-rustc'
       else ${note("rustup")}; : > "${folder}/${sysroot}/$3"; fi`,
    );
  }
  program("bin/npm", note("npm"));

  return {
    folder,
    read,
    write,
    options: {
      cwd: folder,
      env: { PATH: join(folder, "bin"), RETRACE_CACHE: join(folder, "cache"), PORT: "0" },
    },
    /** The commands that would have installed or compiled something. */
    installed: () => read("installed").split("\n").filter(Boolean),
  };
}
