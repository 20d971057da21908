// Loaded ahead of a test file, to tell the runner which test is under way. The runner keeps the time,
// because a timer in here could not interrupt a test that is stuck in a loop.
import { writeSync } from "node:fs";
import { afterEach, beforeEach } from "node:test";

const RUNNER = 3;

// A worker or a fork of the test inherits the flag that loads this file, but not the line to the runner.
if (process.env.RETRACE_ANNOUNCE) {
  delete process.env.RETRACE_ANNOUNCE;
  writeSync(RUNNER, "before its first test\n");
  beforeEach(({ name }) => writeSync(RUNNER, `in the test "${name}"\n`));
  afterEach(({ name }) => writeSync(RUNNER, `after the test "${name}"\n`));
}
