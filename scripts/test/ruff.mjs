// Lints the Python listings. Their layout is by hand, since they must fit a narrow panel.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-nodejs";
import { fail, root } from "../lib/shell.mjs";
import { filesIn } from "./checks.mjs";

// I001 asks for two blank lines after the imports.
const ruff = new Workspace({ lint: { ignore: ["I001"] } }, PositionEncoding.Utf16);

const faults = filesIn("src", /\.py$/).flatMap((file) => {
  /** @type {import("@astral-sh/ruff-wasm-nodejs").Diagnostic[]} */
  const found = ruff.check(readFileSync(join(root, file), "utf8"));
  return found.map(
    ({ start_location, code, message }) => `${file}:${start_location.row}: ${code} ${message}`,
  );
});
if (faults.length) fail(`ruff found:\n${faults.join("\n")}`);
