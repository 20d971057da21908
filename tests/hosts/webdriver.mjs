// Just enough of the W3C WebDriver protocol to drive the system's own Firefox and WebKit.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { eventually } from "../browser/support.mjs";
import { emptyFolder } from "./workspace.mjs";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a program for the length of the test `t`. */
async function start(t, program, args, options) {
  const child = spawn(program, args, { stdio: "ignore", ...options });
  await once(child, "spawn");
  t.after(() => child.kill());
  return child;
}

export async function firefox(t) {
  const [port, socket] = [await freePort(), await freePort()];
  await start(t, "geckodriver", [`--port=${port}`, `--websocket-port=${socket}`]);
  const downloads = emptyFolder();
  const prefs = {
    // With no name look-ups, Firefox cannot call its makers either.
    "network.dns.disabled": true,
    "browser.download.folderList": 2,
    "browser.download.dir": downloads,
    "browser.download.alwaysOpenPanel": false,
  };
  const browser = await connect(port, { "moz:firefoxOptions": { args: ["-headless"], prefs } });
  return {
    ...browser,
    /** The content of the file `name`, which `act` saves. */
    async download(name, act) {
      await act();
      const read = () => readFileSync(join(downloads, name));
      const isWriting = () => readdirSync(downloads).some((file) => file.endsWith(".part"));
      await eventually(() => read().length > 0 && !isWriting(), true);
      return read();
    },
  };
}

export async function webkit(t) {
  const screen = await start(t, "Xvfb", ["-displayfd", "1", "-screen", "0", "1400x900x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display] = await once(screen.stdout, "data");
  const port = await freePort();
  await start(t, "WebKitWebDriver", [`--port=${port}`], {
    env: { ...process.env, DISPLAY: `:${String(display).trim()}` },
  });
  const browser = await connect(port, {});
  return {
    ...browser,
    /** This browser asks where to save, in a window that WebDriver cannot reach, so the link is read instead. */
    async download(name, act) {
      await browser.evaluate(catchDownloads);
      await act();
      const read = () => browser.evaluate((name) => window.downloads[name], name);
      await eventually(async () => Boolean(await read()), true);
      return Buffer.from(await read());
    },
  };
}

function catchDownloads() {
  window.downloads = {};
  HTMLAnchorElement.prototype.click = async function () {
    window.downloads[this.download] = [...new Uint8Array(await (await fetch(this.href)).arrayBuffer())];
  };
}

/** Where the control is, if it is there and stays put from one frame to the next. */
async function boxOf(name) {
  const figure = document.querySelector("retrace-figure");
  await figure.ready;
  const dialog = document.querySelector("dialog[open]");
  const control = (dialog ? [dialog] : [figure.shadowRoot, document])
    .flatMap((scope) => [...scope.querySelectorAll("button:enabled, [role=gridcell]")])
    .find((each) => (each.getAttribute("aria-label") ?? each.textContent).trim().startsWith(name));
  if (!control) return null;
  control.scrollIntoView({ block: "nearest" });
  const measure = () => JSON.stringify(control.getBoundingClientRect());
  const before = measure();
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  return measure() === before ? JSON.parse(before) : null;
}

async function connect(port, capabilities) {
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await eventually(async () => (await send("GET", "/status")).ready, true);
  const timeouts = { script: 60_000 };
  const session = await send("POST", "/session", {
    capabilities: { alwaysMatch: { ...capabilities, timeouts } },
  });
  const command = (path, body) => send("POST", `/session/${session.sessionId}/${path}`, body);
  const evaluate = (script, ...args) =>
    command("execute/sync", { script: `return (${script})(...arguments)`, args });
  const perform = (type, actions) => command("actions", { actions: [{ id: type, type, actions }] });
  await command("window/rect", { width: 1366, height: 850 });
  return {
    version: session.capabilities.browserVersion,
    evaluate,
    async goTo(url) {
      await command("url", { url });
      // WebKit's driver may answer before the page and its frames have loaded.
      const loaded = () => document.readyState === "complete" && location.pathname;
      await eventually(() => evaluate(loaded), new URL(url).pathname);
    },
    enterFrame: () => command("frame", { id: 0 }),
    /** Clicks, with the real mouse, the button or cell of the page or its figure whose name starts with `name`. */
    async click(name) {
      let box;
      await eventually(async () => {
        box = await evaluate(boxOf, name);
        return box ? "found" : `no ${name}`;
      }, "found");
      const { x, y, width, height } = box;
      const move = { type: "pointerMove", x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
      await perform("pointer", [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }]);
    },
    press: (value) =>
      perform("key", [
        { type: "keyDown", value },
        { type: "keyUp", value },
      ]),
    close: () => send("DELETE", `/session/${session.sessionId}`),
  };
}
