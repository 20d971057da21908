// The frame around the worker. It has an origin of its own, and so no page and no storage; its policy,
// which the worker inherits, allows no request.
import { nonce } from "../beside.js";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";

/** It starts the worker, hands it the first port, and answers on the second for as long as it lives. */
const SCRIPT = `onmessage = ({ source, data, ports: [toWorker, toFrame] }) => {
  if (source !== parent) return;
  const report = (news) => toFrame.postMessage(news);
  toFrame.onmessage = () => report({ kind: "alive" });
  report({ kind: "alive" });
  try {
    self.worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
    worker.onerror = ({ message }) => report(message ? { kind: "broken", detail: message } : { kind: "forbidden" });
    worker.postMessage(null, [toWorker]);
  } catch {
    report({ kind: "forbidden" });
  }
};`;

/** Removing the frame ends its worker. Throws where Trusted Types are required. */
export function openFrame(workerScript: string, ports: [MessagePort, MessagePort]): HTMLIFrameElement {
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script nonce="${nonce}">${SCRIPT}</script>`;
  frame.style.setProperty("display", "none", "important");
  frame.addEventListener("load", () => frame.contentWindow?.postMessage(workerScript, "*", ports), {
    once: true,
  });
  // Some sites replace the whole body as they navigate.
  document.documentElement.append(frame);
  return frame;
}
