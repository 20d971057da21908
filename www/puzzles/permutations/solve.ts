// The selected arrangement, as tiles while there is room for them.

import { html } from "lit-html";
import type { Listed } from "../../kit/lists/list.js";
import { facesOf } from "../../kit/lists/writing.js";
import { wordsIn } from "./words.js";

const MAX_TILES = 40;

export const list: Listed = {
  solvers: {
    count: "permutationsCount",
    list: "permutationsList",
    find: "permutationsFind",
    lines: "permutationsLines",
  },
  fileName: "permutations",
  words: wordsIn,
  large(entry) {
    const faces = facesOf(entry);
    if (faces.length > MAX_TILES) return html`<p class="list-long">${faces.join("")}</p>`;
    return html`<p class="permutations-word ${faces.length > 7 ? "" : "short"}">${faces.map((face) => html`<span>${face}</span>`)}</p>`;
  },
};
