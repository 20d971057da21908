export { coins } from "../puzzles/coins/library.js";
export { flip } from "../puzzles/flip/library.js";
export { parentheses } from "../puzzles/parentheses/library.js";
export { permutations } from "../puzzles/permutations/library.js";
export { queens } from "../puzzles/queens/library.js";
export { twentyFour } from "../puzzles/twenty-four/library.js";
export { InputError } from "./input-error.js";
export { init } from "./runtime.js";
export { type Run, type Snapshot, type TraceInput, trace } from "./trace.js";
