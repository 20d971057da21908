// The JavaScript recorder in Node.
import { startJavaScript } from "../../scripts/lib/recorders.mjs";

export const { record } = startJavaScript();
