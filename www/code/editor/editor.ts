// CodeMirror, as the figure uses it. This folder is a file of its own in dist/.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder, type ViewUpdate } from "@codemirror/view";
import type { CodeLanguage } from "../language.js";
import { flag, flags } from "./flags.js";
import { look } from "./look.js";

export interface EditorOwner {
  changed(source: string, isPasted: boolean): void;
  run(): void;
}

interface Contents {
  source: string;
  language: CodeLanguage;
  /** Lines to mark. The same array is applied once, and its marks then follow the reader's edits. */
  flagged: number[];
  label: string;
  placeholder: string;
}

export type OpenEditor = (parent: Element, owner: EditorOwner) => Editor;

const GRAMMARS = { python: pythonLanguage, javascript: javascriptLanguage };

export class Editor {
  readonly #view: EditorView;
  readonly #settings = new Compartment();
  #shown: Contents | undefined;

  constructor(
    parent: Element,
    private readonly owner: EditorOwner,
  ) {
    this.#view = new EditorView({ parent });
  }

  moveTo(parent: Element): void {
    if (this.#view.dom.parentNode === parent) return;
    parent.append(this.#view.dom);
    this.#view.setRoot(parent.getRootNode() as ShadowRoot);
  }

  /** A source other than the one that was typed is another program, which Undo does not lead back from. */
  show(contents: Contents): void {
    const view = this.#view;
    const before = contents.source === this.#shown?.source ? this.#shown : undefined;
    this.#shown = { ...contents };
    if (!before) {
      view.setState(EditorState.create({ doc: contents.source, extensions: this.#extensions(contents) }));
      view.scrollDOM.scrollTo(0, 0);
    } else if (before.language !== contents.language || before.label !== contents.label) {
      this.#configure(contents);
    }
    if (before?.flagged !== contents.flagged) flag(view, contents.flagged);
  }

  /** Line 0 leaves the caret where it is. */
  focus(line: number): void {
    const { doc } = this.#view.state;
    if (line)
      this.#view.dispatch({
        selection: { anchor: doc.line(Math.min(line, doc.lines)).to },
        scrollIntoView: true,
      });
    this.#view.focus();
  }

  dispose(): void {
    this.#view.destroy();
  }

  #configure(contents: Contents): void {
    this.#view.dispatch({ effects: this.#settings.reconfigure(settingsFor(contents)) });
  }

  #extensions(contents: Contents): Extension {
    const run = () => {
      this.owner.run();
      return true;
    };
    return [
      keymap.of([
        { key: "Ctrl-Enter", run },
        { key: "Meta-Enter", run },
        { key: "Tab", run: indentMore, shift: indentLess },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      this.#settings.of(settingsFor(contents)),
      [lineNumbers(), history(), indentOnInput(), bracketMatching(), closeBrackets(), flags, look],
      EditorView.updateListener.of((update) => update.docChanged && this.#tell(update)),
    ];
  }

  #tell({ state, transactions }: ViewUpdate): void {
    const source = state.doc.toString();
    const isPasted = transactions.some(
      (each) => each.isUserEvent("input.paste") || each.isUserEvent("input.drop"),
    );
    if (this.#shown) this.#shown.source = source;
    this.owner.changed(source, isPasted);
    // What was pasted may be indented in its own way.
    if (isPasted) queueMicrotask(() => this.#shown && this.#configure(this.#shown));
  }
}

function settingsFor({ source, language, label, placeholder: invitation }: Contents): Extension {
  const indent = /^(?:\t| {2}(?: {2})?)(?=\S)/m.exec(source)?.[0];
  return [
    GRAMMARS[language],
    indentUnit.of(indent ?? (language === "python" ? "    " : "  ")),
    placeholder(invitation),
    EditorView.contentAttributes.of({
      "aria-label": label,
      "aria-describedby": "editor-hint",
      tabindex: "0",
    }),
  ];
}
