import {
  coins,
  flip,
  InputError,
  init,
  parentheses,
  permutations,
  queens,
  trace,
  twentyFour,
} from "retrace-figures";

await init();

const count: bigint = queens.count({ n: 8 });
const solutions: string[] = twentyFour.list({ cards: [3, 3, 8, 8] });

function refusal(): string {
  try {
    // @ts-expect-error: with real types, a missing field is caught before it is run.
    return String(queens.count({}));
  } catch (thrown) {
    return thrown instanceof InputError ? `${thrown.name} ${thrown.field}` : String(thrown);
  }
}

export const answers = [
  count,
  solutions,
  permutations.list({ text: "aab" }),
  parentheses.count({ n: 3 }),
  coins.count({ amount: 100, coins: [1, 5, 10, 25, 50] }),
  flip.canWin({ row: "++++" }),
  trace({ puzzle: "queens", n: 4 }).at(0).event.kind,
  refusal(),
].join(" ");
