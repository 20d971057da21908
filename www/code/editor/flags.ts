// Marks on the lines that a message speaks of. A mark goes when its line is edited.
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

const FLAG = Decoration.line({ class: "cm-flagged" });
const setFlags = StateEffect.define<DecorationSet>();

export const flags = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, startState }) {
    const isUntouched = (start: number) => !changes.touchesRange(start, startState.doc.lineAt(start).to);
    const given = effects.find((effect) => effect.is(setFlags));
    return given?.value ?? marks.update({ filter: isUntouched }).map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function flag(view: EditorView, lines: number[]): void {
  const { doc } = view.state;
  const starts = lines.map((line) => doc.line(Math.min(line, doc.lines)).from);
  const marks = Decoration.set(
    starts.map((start) => FLAG.range(start)),
    true,
  );
  view.dispatch({ effects: setFlags.of(marks) });
  const [first] = starts;
  if (first === undefined) return;
  // CodeMirror's own scrolling would move the host's page too.
  view.requestMeasure({
    read: () => view.lineBlockAt(Math.min(first, view.state.doc.length)).top,
    write(top, { scrollDOM }) {
      const { scrollTop, clientHeight } = scrollDOM;
      if (top < scrollTop || top > scrollTop + clientHeight * 0.9)
        scrollDOM.scrollTop = top - clientHeight / 2;
    },
  });
}
