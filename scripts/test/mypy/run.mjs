// Checks the types of the Python recorder. mypy is installed on first use, by any Python from 3.10 on.
import { join } from "node:path";
import { pythonToolsOf } from "../../lib/host-tools.mjs";
import { installDebianPackages, output, run, say } from "../../lib/shell.mjs";

const PROBE = ["-c", "import ensurepip, sys; assert sys.version_info >= (3, 10)"];
const hasPython = ["python3", "python"].some((python) => output(python, PROBE) !== undefined);

if (hasPython || installDebianPackages(["python3-venv"]) || process.env.CI) {
  const tools = pythonToolsOf("scripts/test/mypy");
  const options = ["--strict", "--python-version=3.14", `--cache-dir=${join(tools, "..", "cache")}`];
  run(join(tools, "mypy"), [...options, "www/code/python/recorder"]);
} else {
  say("SKIPPED mypy: it needs Python 3.10 or later, with venv");
}
