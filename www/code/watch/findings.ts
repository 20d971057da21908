import type { Finding } from "#wasm";
import type { Messages } from "../../kit/messages/index.js";

export function findingText({ code, line, variable }: Finding, _text: Messages): string {
  return `${line}: ${code} (${variable})`;
}
