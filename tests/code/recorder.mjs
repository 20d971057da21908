export { bundled, importCode } from "../../scripts/lib/recorders.mjs";
