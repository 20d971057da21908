// A recording as something to watch.
import type { Watchable } from "../../kit/watchable.js";
import type { Recorded } from "../recorded.js";

export async function watchableOf(recorded: Recorded): Promise<Watchable> {
  const { source, language } = recorded.report;
  return {
    open: () => recorded.open(),
    listing: () => ({ lines: source.split("\n").map((code) => ({ code, anchors: [] })), label: language }),
    sentence: ({ focus }) => focus.call,
    strategyNames: () => ({}),
  };
}
