// Just enough of the W3C WebDriver protocol to drive the system's own Firefox and WebKit.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { eventually } from "../browser/support.mjs";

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
  // With no name look-ups, Firefox cannot call its makers either.
  const prefs = { "network.dns.disabled": true };
  return connect(port, { "moz:firefoxOptions": { args: ["-headless"], prefs } });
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
  return connect(port, {});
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
    goTo: (url) => command("url", { url }),
    enterFrame: () => command("frame", { id: 0 }),
    /** Clicks, with the real mouse, the element that `find` returns. */
    async click(find) {
      const { x, y, width, height } = await evaluate(`() => (${find})().getBoundingClientRect().toJSON()`);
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
