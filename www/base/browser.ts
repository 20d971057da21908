// Whether the browser is new enough. This runs in those that are not.

/** A module with one function type, which takes a 128-bit vector. */
const SIMD_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x7b, 0]);

/** Of all that a figure needs, these came last. */
const FEATURES: Record<string, () => boolean> = {
  // A browser with no WebAssembly at all has it switched off, which gets another message.
  "WebAssembly SIMD": () => typeof WebAssembly === "undefined" || WebAssembly.validate(SIMD_MODULE),
  DecompressionStream: () => typeof DecompressionStream !== "undefined",
  adoptedStyleSheets: () => "adoptedStyleSheets" in ShadowRoot.prototype,
  "CSS container queries": () => CSS.supports("container-type", "inline-size"),
  "CSS color-mix()": () => CSS.supports("color", "color-mix(in srgb, red, red)"),
};

/** The name of a feature that the browser lacks, if there is one. */
export function missingFeature(): string | undefined {
  return Object.entries(FEATURES).find(([, isPresent]) => !isPresent())?.[0];
}
