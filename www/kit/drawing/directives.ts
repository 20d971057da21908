// lit-html's `keyed` and `repeat`, each mended so that it lets go of what it removes.
import { type ChildPart, noChange } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import {
  clearPart,
  getCommittedValue,
  getDirectiveClass,
  setCommittedValue,
} from "lit-html/directive-helpers.js";
// biome-ignore lint/style/noRestrictedImports: it is mended here
import { repeat as leakyRepeat, type RepeatDirectiveFn } from "lit-html/directives/repeat.js";

/** Draws `content` afresh, with new elements, whenever `key` changes. */
export const keyed = directive(
  class extends Directive {
    #key: unknown = noChange;

    render(_key: unknown, content: unknown): unknown {
      return content;
    }

    override update(part: ChildPart, [key, content]: unknown[]): unknown {
      if (key !== this.#key) {
        // The original forgets the old content without clearing it, and each `ref` in it is then held for good.
        clearPart(part);
        setCommittedValue(part);
      }
      this.#key = key;
      return content;
    }
  },
);

const LeakyRepeat = getDirectiveClass(leakyRepeat([], () => {})) as new (
  ...args: unknown[]
) => Directive & { render(): unknown };

/** Draws a list whose items keep their elements, by key. */
export const repeat = directive(
  class extends LeakyRepeat {
    override update(part: ChildPart, values: unknown[]): unknown {
      const committed = getCommittedValue(part);
      const items: ChildPart[] = Array.isArray(committed) ? [...committed] : [];
      const result = super.update(part, values);
      // An item lies between two comments, of which the original removes only the first.
      for (const { startNode, endNode } of items) {
        if (!startNode?.parentNode) endNode?.parentNode?.removeChild(endNode);
      }
      return result;
    }
  },
) as RepeatDirectiveFn;
