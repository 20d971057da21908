import "retrace-figures/dist/retrace-figure.js";
import { answers } from "./answers.js";

document.querySelector("#answers")?.append(answers);

const figure = document.querySelector("retrace-figure");
await figure?.seek(3);
