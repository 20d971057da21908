import { coins } from "./coins.js";
import { faults } from "./faults.js";
import { figure } from "./figure.js";
import { flip } from "./flip.js";
import { lists } from "./lists.js";
import { parentheses } from "./parentheses.js";
import { permutations } from "./permutations.js";
import { queens } from "./queens.js";
import { stages } from "./stages.js";
import { twentyFour } from "./twenty-four.js";
import { watch } from "./watch.js";

export const en = {
  faults,
  figure,
  watch,
  stages,
  queens,
  twentyFour,
  lists,
  permutations,
  parentheses,
  coins,
  flip,
};
