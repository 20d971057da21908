// What the listings' variables hold at one step.
import type { TwentyFourNames } from "#puzzles/names";
import type { Term, TwentyFourReason, TwentyFourScene } from "#wasm";
import type { Step } from "../../kit/step.js";
import type { Value, Variable } from "../../kit/value.js";
import { listOf, named, scopeOf } from "../../kit/variables.js";

type CardsStep = Step<TwentyFourScene, TwentyFourReason, TwentyFourNames["strategy"]>;

const TYPED_SIGNS: Record<string, string> = { "+": "+", "−": "-", "×": "*", "÷": "/" };

export function variables(step: CardsStep): Variable[] {
  return step.strategy === "orders" ? ofOrders(step) : ofCombine(step);
}

function ofCombine(step: CardsStep): Variable[] {
  const { scene, undone } = scopeOf(step);
  const { reason } = step.event;
  const numbers = (terms: Term[]) =>
    listOf(terms.map(({ value = "" }): Value => ({ kind: "other", text: value })));
  const pair =
    reason?.cause === "zero-divisor" ? reason.dividend | reason.divisor : undone?.scene.terms.at(-1)?.cards;
  if (!pair) return named({ numbers: numbers(scene.terms) });
  const [i, j] = scene.terms.flatMap(({ cards }, index) => (cards & pair ? index : []));
  const rest = scene.terms.filter(({ cards }) => !(cards & pair));
  return named({ numbers: numbers(scene.terms), i, j, rest: numbers(rest) });
}

function ofOrders(step: CardsStep): Variable[] {
  const { cards, terms } = scopeOf(step).scene;
  const written = terms.flatMap(leftToRight);
  const laidOut = written.filter(({ operands }) => !operands.length);
  const isInHand = (place: number) => !laidOut.some(({ cards }) => cards === 1 << place);
  // The call below the last card's is the one that chose the shape, and its label ends in the number.
  const shape = step.stack[cards.length + 1]?.label.match(/\d+$/);
  return named({
    order: listOf(laidOut.map(({ value }) => Number(value))),
    rest: listOf(cards.filter((_, place) => isInHand(place))),
    shape: Number(shape ?? 0),
    signs: written.map(({ sign = "" }) => TYPED_SIGNS[sign] ?? "").join(""),
  });
}

/** The cards and the operations of a term, as they are written. */
function leftToRight(term: Term): Term[] {
  const [left, right] = term.operands;
  return left && right ? [...leftToRight(left), term, ...leftToRight(right)] : [term];
}
