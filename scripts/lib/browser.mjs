// Finds a Chromium for the tests and the benchmark, or installs one.
import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import { installDebianPackages, runPackage, say, which } from "./shell.mjs";

/** The same engine with no window around it, which opens a fresh page in half the time. */
const SHELL = "chromium-headless-shell";

function findChromium(preferShell = false) {
  const whole = ["chromium", "chromium-browser", "google-chrome"];
  return [
    process.env.CHROMIUM,
    ...(preferShell ? [SHELL, ...whole] : [...whole, SHELL]).map((name) => which(name)),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    `${process.env.PROGRAMFILES}\\Google\\Chrome\\Application\\chrome.exe`,
    `${process.env["PROGRAMFILES(X86)"]}\\Microsoft\\Edge\\Application\\msedge.exe`,
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

export function ensureChromium() {
  if (findChromium() || installDebianPackages([SHELL, "fonts-dejavu-core", "fonts-wqy-microhei"])) return;
  say("no Chromium found; downloading Playwright's (or set CHROMIUM to the path of one)");
  runPackage("playwright-core", "playwright-core", ["install", "chromium", "--no-shell"]);
}

export function launchChromium({ preferShell = false } = {}) {
  return chromium.launch({
    executablePath: findChromium(preferShell),
    args: ["--disable-gpu", "--disable-quic"],
  });
}
