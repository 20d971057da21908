import type { TwentyFourFault } from "#wasm";
import type { FaultMessages } from "../explain.js";

export const twentyFourFaults: FaultMessages<TwentyFourFault> = {
  "not-a-card": ({ found }) =>
    `“${found}” is not a card. Use whole numbers from 0 to 9,999, or A, J, Q and K.`,
  "ambiguous-cards": ({ suggestion }, field) =>
    `${field} is ambiguous with nothing between the cards. Did you mean ${suggestion}?`,
  "empty-expression": () => "The expression is empty. Use every card once, with + - * / and brackets.",
  "stray-character": ({ found, position }) =>
    `“${found}” at position ${position} does not belong there. Use only the cards, + - * / and brackets.`,
  "missing-number": ({ position }) => `A card or an opening bracket is missing at position ${position}.`,
  "missing-operator": ({ position }) => `An operator is missing at position ${position}. Use + - * or /.`,
  "unary-minus": ({ position }) =>
    `The minus at position ${position} has nothing to subtract from. A minus must stand between two numbers.`,
  "unmatched-bracket": ({ position }) => `The bracket at position ${position} has no partner.`,
  "nested-too-deep": ({ max }) => `The brackets are nested past the limit of ${max} deep.`,
  "not-in-hand": ({ found, held }) =>
    held
      ? `${found} is used too often: the hand has only ${held} of them.`
      : `${found} is not one of the cards. Use only the cards, and do not join their digits.`,
  "unused-cards": ({ cards }) => `Every card must be used. Unused: ${cards.join(", ")}.`,
  "divides-by-zero": ({ cards }) =>
    `That divides by zero${cards.length > 1 ? `: the divisor made of ${cards.join(", ")} is worth 0` : ""}.`,
  "wrong-value": ({ value, target }) => `That makes ${value}, not ${target}.`,
  "wrong-claim": ({ found, target }) => `That makes ${target}, but “${found}” follows the equals sign.`,
  "not-a-card-move": ({ found }) =>
    `“${found}” is not a move here. Join two places that still hold a number with + - * or /, as in a+b.`,
  "no-such-hand": ({ target }) =>
    `No four cards from 1 to 13 make ${target} at this difficulty. Try another difficulty or target.`,
};
