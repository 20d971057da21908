// The entry of embed.js, which runs after retrace-figure.js.
import { startEmbed } from "../page/embed.js";
import { startIfAble } from "../page/old-browser.js";

startIfAble(startEmbed);
