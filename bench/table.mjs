// The benchmark's results as one Markdown table, with a column for each place that it ran in.

/** @typedef {import("./measure.mjs").Row} Row */

/** @param {number} value */
const round = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** @param {Row} row */
function ratioOf({ ours, baseline, atMost }) {
  return baseline && (atMost ? ours / baseline : baseline / ours);
}

/** @param {Row | undefined} row */
export function cell(row) {
  if (!row) return "";
  const { ours, unit = "ms", atLeast = 0, atMost = Infinity } = row;
  const ratio = ratioOf(row);
  const judged = ratio ?? ours;
  const verdict = judged >= atLeast && judged <= atMost ? "" : ", **short**";
  return `${round(ours)} ${unit}${ratio ? ` (${round(ratio)}×)` : ""}${verdict}`;
}

/** @param {Row} row */
function target({ baseline, unit = "ms", atLeast, atMost }) {
  if (atLeast) return `≥ ${atLeast}×`;
  return atMost ? `≤ ${atMost}${baseline ? "×" : ` ${unit}`}` : "";
}

/** @param {Map<string, Row[]>} places */
export function table(places) {
  const all = [...places.values()].flat();
  /**
   * A peer that runs in one place only leaves the other's row without a baseline.
   * @param {Row} row
   * @param {Row} other
   */
  const isSame = (row, other) =>
    row.work === other.work && (!other.baselineName || row.baselineName === other.baselineName);
  const lines = all
    .filter((row) => all.find((first) => isSame(first, row)) === row)
    .map((row) => {
      const cells = [...places.values()].map((rows) => cell(rows.find((other) => isSame(row, other))));
      return [row.work, ...cells, row.baselineName ?? "", target(row)];
    });
  const names = [...places.keys()];
  return [
    ["Work", ...names, "Ratio to", "Target"],
    ["---", ...names.map(() => "--:"), "---", "---"],
    ...lines,
  ]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}
