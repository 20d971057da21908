// Loads the files that lie beside the figure's script. Each is a classic script, the one kind of file
// that loads from another origin and from file://.
import { trusted } from "../base/trusted.js";
import type { Fault } from "./fault.js";

/** It is known only while the script first runs. A host's bundle, or an inline copy, has no address. */
const ownScript = document.currentScript as HTMLScriptElement | null;

/** Lets our scripts in under a policy that let this one in. */
export const nonce = ownScript?.nonce ?? "";

const loaded = new Map<string, Promise<unknown>>();

/** Gives what the file assigns to `document.currentScript.carried`. A failure is tried again next time. */
export function loadBeside<Carried>(file: string): Promise<Carried> {
  if (!loaded.has(file)) {
    const loading = load(file);
    loaded.set(file, loading);
    loading.catch(() => loaded.delete(file));
  }
  return loaded.get(file) as Promise<Carried>;
}

async function load(file: string): Promise<unknown> {
  // A page from a blob or a data: URL has no folder either.
  const base = ownScript?.src || document.baseURI;
  const address = /^(?:blob|data|about):/.test(base) ? file : new URL(file, base).href;
  const carrier: HTMLScriptElement & { carried?: unknown } = document.createElement("script");
  let fault: Fault = { code: "missing-file", file, address };
  const listening = new AbortController();
  const onViolation = ({ blockedURI, disposition }: SecurityPolicyViolationEvent) => {
    if (disposition === "enforce" && blockedURI && address.startsWith(blockedURI))
      fault = { code: "forbidden" };
  };
  document.addEventListener("securitypolicyviolation", onViolation, { signal: listening.signal });
  try {
    await new Promise((settle) => {
      // The policy's own event may come just after the script's.
      const onerror = () => setTimeout(settle);
      document.head.append(Object.assign(carrier, { nonce, src: trusted(address), onload: settle, onerror }));
    });
  } catch {
    // The host requires Trusted Types, and does not allow our policy.
    fault = { code: "forbidden" };
  }
  listening.abort();
  carrier.remove();
  if (carrier.carried === undefined) throw fault;
  return carrier.carried;
}
