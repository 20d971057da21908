// Sets up, builds, and serves the page. PORT chooses the port.
import { join } from "node:path";
import { serve } from "./lib/serve.mjs";
import { root } from "./lib/shell.mjs";

await import("./build.mjs");
const dist = join(root, "dist");
// If the usual port is taken, any free one will do.
const { url } = await serve(dist, Number(process.env.PORT ?? 8080)).catch(() => serve(dist));
console.log(`\nRetrace is at ${url}  (Ctrl+C stops it)`);
