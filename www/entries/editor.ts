// The entry of retrace-editor.js, which hands the editor to the figure that loaded it.
import { Editor, type OpenEditor } from "../code/editor/editor.js";

const carried: OpenEditor = (parent, owner) => new Editor(parent, owner);
Object.assign(document.currentScript ?? {}, { carried });
