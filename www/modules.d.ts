// What the build supplies; see scripts/lib/plugins.mjs.

/** The wasm, gzipped. */
declare module "built:wasm" {
  const gzipped: Uint8Array<ArrayBuffer>;
  export default gzipped;
}

/** Such as "Chrome 111"; see scripts/lib/oldest-browsers.mjs. */
declare const OLDEST_BROWSERS: string[];

/** The function that wraps the whole of retrace-figure.js. */
declare function retraceFigure(): void;

/** www/engine/worker.ts with all its imports, as one function that needs nothing outside itself. */
declare module "built:worker" {
  export default function serve(port: unknown, module: WebAssembly.Module): void;
}

declare module "*.css" {
  const minified: string;
  export default minified;
}

declare module "*.md" {
  const html: string;
  export default html;
}
