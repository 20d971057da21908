// The editor in the figure's palette, which makes it light or dark with the rest.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const frame = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": {
    fontFamily: "var(--mono)",
    fontVariantLigatures: "none",
    lineHeight: "1.5",
    scrollbarWidth: "thin",
  },
  ".cm-content": { padding: "0.5em 0", caretColor: "var(--ink)", outline: "none" },
  ".cm-gutters": { border: "0", background: "var(--paper)", color: "var(--muted)" },
  "&.cm-focused .cm-gutters": { boxShadow: "inset 3px 0 var(--current)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "2.6em", paddingRight: "0.5em" },
  ".cm-placeholder": { color: "var(--muted)", fontFamily: "var(--sans)", whiteSpace: "normal" },
  "&.cm-focused .cm-matchingBracket": { background: "var(--current-tint)" },
  ".cm-flagged": {
    background: "var(--pruned-tint)",
    textDecoration: "underline wavy var(--pruned) 1px",
    textUnderlineOffset: "0.25em",
  },
});

/** As in a listing. */
const tokens = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--current)" },
  { tag: [tags.string, tags.number, tags.regexp], color: "var(--warm)" },
  { tag: tags.comment, color: "var(--muted)" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], fontWeight: "600" },
]);

export const look = [frame, syntaxHighlighting(tokens)];
