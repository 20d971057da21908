// Finds a Chromium for the tests and the benchmark, or installs one.
import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import { installDebianPackages, runPackage, say, which } from "./shell.mjs";

function findChromium() {
  return [
    process.env.CHROMIUM,
    ...["chromium", "chromium-browser", "google-chrome"].map((name) => which(name)),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    `${process.env.PROGRAMFILES}\\Google\\Chrome\\Application\\chrome.exe`,
    `${process.env["PROGRAMFILES(X86)"]}\\Microsoft\\Edge\\Application\\msedge.exe`,
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

export function ensureChromium() {
  if (findChromium() || installDebianPackages(["chromium", "fonts-dejavu-core", "fonts-wqy-microhei"]))
    return;
  say("no Chromium found; downloading Playwright's (or set CHROMIUM to the path of one)");
  runPackage("playwright-core", "playwright-core", ["install", "chromium", "--no-shell"]);
}

export function launchChromium() {
  return chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
}
