// The entry of page.js, which runs after retrace-figure.js.
import { LESSONS } from "#puzzles/lessons";
import { startIfAble } from "../page/old-browser.js";
import { startPage } from "../page/page.js";

startIfAble(() => startPage(LESSONS));
