import { faults } from "./faults.js";
import { figure } from "./figure.js";
import { parentheses } from "./parentheses.js";
import { queens } from "./queens.js";
import { twentyFour } from "./twenty-four.js";
import { watch } from "./watch.js";

export const en = {
  faults,
  figure,
  watch,
  queens,
  twentyFour,
  parentheses,
};
