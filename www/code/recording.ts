// The constants of the recording format, and its bytes. See docs/recording.md.

/** The two integers that every recording opens with. */
export const OPENING = [0x52545243, 1] as const;

/** An event's first integer is `op + OPS * index`. */
export const OPS = 32;

export const Op = {
  string: 0,
  number: 1,
  other: 2,
  tuple: 3,
  list: 4,
  set: 5,
  map: 6,
  object: 7,
  fill: 8,
  program: 9,
  function: 10,
  variable: 11,
  site: 12,
  at: 13,
  call: 14,
  return: 15,
  throw: 16,
  yield: 17,
  resume: 18,
  hit: 19,
  turn: 20,
  false: 21,
  true: 22,
  bind: 23,
  default: 24,
  put: 25,
  drop: 26,
  push: 27,
  pop: 28,
  splice: 29,
  print: 30,
  mark: 31,
} as const;

export const Mark = { start: 0, result: 1, again: 2, stop: 3 } as const;

/** In characters, milliseconds, calls, integers and characters. */
export const LIMITS = {
  source: 50_000,
  time: 10_000,
  depth: 1000,
  events: 2 ** 24,
  output: 100_000,
} as const;

const zigzag = (integer: number) => ((integer << 1) ^ (integer >> 31)) >>> 0;

/** A recording's pieces as the bytes that Rust reads. */
export function pack(pieces: readonly Int32Array[]): Uint8Array<ArrayBuffer> {
  // An integer takes at most five bytes. Pages that are never written take no memory.
  const bytes = new Uint8Array(5 * pieces.reduce((count, piece) => count + piece.length, 0));
  let length = 0;
  for (const piece of pieces) {
    for (const integer of piece) {
      let rest = zigzag(integer);
      for (; rest > 0x7f; rest >>>= 7) bytes[length++] = rest | 0x80;
      bytes[length++] = rest;
    }
  }
  return bytes.slice(0, length);
}
