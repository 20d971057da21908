// The package offers its source as its types, which does not pass our stricter checks.
export function compress(bytes: Uint8Array, level: number): Uint8Array;
