import { twentyFourCheck, twentyFourCount, twentyFourLines, twentyFourSolvable } from "#wasm";
import { guard } from "../../kit/library/guard.js";
import { InputError } from "../../kit/library/input-error.js";
import type { Paging, Whole, Wholes } from "../../kit/library/inputs.js";
import { faults } from "./words.en.js";

interface Hand {
  /** Two to six cards of 0 to 9,999. A, J, Q and K stand for 1, 11, 12 and 13. */
  cards: Wholes;
  /** A whole number within ±10^9. The default is 24. */
  target?: Whole;
}

/** What `trace` takes besides the puzzle and the strategy. */
export type TraceParameters = Hand;

const guarded = guard(faults);

/** Use every card once, with + − × ÷ and brackets, to make the target. Fractions are exact. */
export const twentyFour = {
  /** Whether any expression makes the target. */
  solvable: (input: Hand): boolean => guarded(twentyFourSolvable, input),

  /** The number of distinct solutions. Rearranging an expression does not make it a new one. */
  count: (input: Hand): bigint => BigInt(guarded(twentyFourCount, input)),

  /** The distinct solutions, such as `"8/(3-8/3)"`: shortest first, then by code point. */
  list(input: Hand & Paging): string[] {
    const text = guarded(twentyFourLines, input);
    // For the two or three lines of a usual hand, this is far quicker than `split`.
    const lines: string[] = [];
    for (let start = 0; start < text.length; ) {
      const end = text.indexOf("\n", start);
      lines.push(text.slice(start, end));
      start = end + 1;
    }
    return lines;
  },

  /** Marks an answer. Any fault of the expression is returned; bad cards or a bad target throw. */
  check(input: Hand & { expression: string }): { ok: true } | { ok: false; code: string; message: string } {
    try {
      guarded(twentyFourCheck, input);
      return { ok: true };
    } catch (error) {
      if (!(error instanceof InputError) || error.field !== "expression") throw error;
      return { ok: false, code: error.code, message: error.message };
    }
  },
};
