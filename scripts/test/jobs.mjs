// Runs programs side by side, and ends any that gets stuck.
import { spawn } from "node:child_process";
import { availableParallelism } from "node:os";
import { fail, root, say } from "../lib/shell.mjs";

/**
 * @typedef {object} Job
 * @property {string} name
 * @property {string} part what its time is added to
 * @property {[string, ...string[]]} command
 * @property {number} limit the seconds that it may go without progress
 * @property {boolean} [announces] Its progress is what announce.mjs says, not whatever it prints.
 * @property {Job[]} [needs] jobs that must pass first
 * @property {string} [lock] Jobs with the same lock would only wait for each other, so they take turns.
 * @typedef {{ passed: boolean, seconds: number, tested: boolean }} Outcome
 */

/** Where there are process groups, a job leads one, so that whatever it starts can be ended with it. */
const detached = process.platform !== "win32";
/** @type {Set<() => void>} */
const endings = new Set();

process.on("exit", () => {
  for (const end of endings) end();
});
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => fail("interrupted"));

/**
 * @param {Job} job
 * @param {boolean} live whether to show its output as it comes, or in one piece at the end
 * @returns {Promise<Outcome>}
 */
function runJob({ name, command: [program, ...args], limit, announces }, live) {
  const started = performance.now();
  const child = spawn(program, args, {
    cwd: root,
    detached,
    env: { ...process.env, ...(announces && { RETRACE_ANNOUNCE: "1" }) },
    stdio: ["ignore", "pipe", "pipe", announces ? "pipe" : "ignore"],
  });
  // Chromium leads a group of its own, but quits when the pipe to its test closes.
  const end = () => {
    try {
      if (child.pid) process.kill(detached ? -child.pid : child.pid, "SIGKILL");
    } catch {
      // Nothing was left.
    }
  };
  endings.add(end);

  let [printed, progress, fault] = ["", "", ""];
  const watchdog = setTimeout(() => {
    const last = progress.trim().split("\n").at(-1);
    fault = `: stuck for ${limit} s ${announces ? last : `at "${last}"`}`;
    end();
  }, limit * 1000);
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding("utf8").on("data", (text) => {
      if (live) process.stdout.write(text);
      else printed += text;
    });
  }
  for (const stream of announces ? [child.stdio[3]] : [child.stdout, child.stderr]) {
    stream?.on("data", (text) => {
      progress += text;
      watchdog.refresh();
    });
  }
  child.on("exit", end).on("error", ({ message }) => {
    fault = `: ${message}`;
  });

  return new Promise((resolve) => {
    child.on("close", (status) => {
      clearTimeout(watchdog);
      endings.delete(end);
      const seconds = (performance.now() - started) / 1000;
      process.stdout.write(printed);
      say(status === 0 ? `passed ${name} (${seconds.toFixed(0)} s)` : `FAILED ${name}${fault}`);
      resolve({ passed: status === 0, seconds, tested: progress.includes("in the test") });
    });
  });
}

/**
 * Starts the jobs in their order, each as soon as it can. Those whose needs fail get no outcome.
 * @param {Job[]} jobs
 * @param {number} width
 */
async function runAll(jobs, width) {
  /** @type {Map<Job, Outcome>} */
  const outcomes = new Map();
  /** @type {Map<Job, Promise<unknown>>} */
  const running = new Map();
  /** @param {Job} job */
  const canStart = (job) =>
    !outcomes.has(job) &&
    !running.has(job) &&
    (job.needs ?? []).every((need) => outcomes.get(need)?.passed) &&
    ![...running.keys()].some(({ lock }) => lock && lock === job.lock);

  for (;;) {
    const job = running.size < width ? jobs.find(canStart) : undefined;
    if (job) {
      const alone = width === 1 || jobs.every((other) => other === job || outcomes.has(other));
      say(`running ${job.name}`);
      const finished = runJob(job, alone).then((outcome) => {
        outcomes.set(job, outcome);
        running.delete(job);
      });
      running.set(job, finished);
    } else if (running.size) await Promise.race(running.values());
    else return outcomes;
  }
}

/**
 * Runs the jobs, says how long each part took, and sets the exit code.
 * @param {Job[]} jobs
 * @param {number} [width] how many run at once; more than the cores, since browser tests often wait
 */
export async function runJobs(jobs, width = availableParallelism() + 1) {
  const started = performance.now();
  const outcomes = await runAll(jobs, width);
  /** @param {string} name @param {number} seconds */
  const row = (name, seconds) => console.log(`${name.padEnd(12)}${seconds.toFixed(0).padStart(5)} s`);
  console.log();
  for (const part of new Set(jobs.map(({ part }) => part))) {
    const times = jobs.filter((job) => job.part === part).map((job) => outcomes.get(job)?.seconds ?? 0);
    row(
      part,
      times.reduce((sum, seconds) => sum + seconds),
    );
  }
  row("by the clock", (performance.now() - started) / 1000);

  const failed = jobs.filter((job) => outcomes.get(job)?.passed === false);
  for (const { name } of failed) say(`FAILED ${name}`);
  if (outcomes.size < jobs.length) say(`not run, for that reason: ${jobs.length - outcomes.size} more`);
  if (failed.length) process.exitCode = 1;
  else if (jobs.some(({ announces }) => announces) && ![...outcomes.values()].some(({ tested }) => tested)) {
    fail("no Node test has such a name");
  } else say("all passed");
}
