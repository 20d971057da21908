// Sets up, builds, and serves the page. PORT chooses the port.
import { join } from "node:path";
import { servePage } from "./lib/serve.mjs";
import { root } from "./lib/shell.mjs";

await import("./build.mjs");
await servePage(join(root, "dist"));
