// The entry of page.js, which runs after retrace-figure.js.
import { LESSONS } from "#puzzles/lessons";
import { startPage } from "../page/page.js";

startPage(LESSONS);
