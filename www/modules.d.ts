// What the build supplies; see scripts/lib/bundle.mjs.

/** The wasm, packed by LZMA and then in base64. */
declare const PACKED_WASM: string;

/** The function that wraps the whole of retrace-figure.js. */
declare function retraceFigure(): void;

/** www/engine/worker.ts with all its imports, as one function that needs nothing outside itself. */
declare module "built:worker" {
  export default function serve(port: unknown, module: WebAssembly.Module): void;
}

/** Packed like the wasm: JSON of every listing's source, by `<puzzle>/<strategy>.<extension>`. */
declare module "built:listings" {
  const packed: string;
  export default packed;
}

declare module "*.css" {
  const minified: string;
  export default minified;
}

declare module "*.md" {
  const html: string;
  export default html;
}
