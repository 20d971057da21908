// What the build supplies; see scripts/lib/bundle.mjs.

/** The wasm, deflated and then in base64. */
declare const PACKED_WASM: string;
