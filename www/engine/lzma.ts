// Unpacks an .lzma stream with the default settings (lc = 3, lp = 0, pb = 2) and a stated size.
//
// LZMA packs wasm a fifth smaller than the deflate that browsers have built in. The decoders on npm
// would give much of that back, in bytes and in start-up time.

const HEADER_BYTES = 13;
const STATES_AFTER_LITERAL = 7;

export function unpack(packed: Uint8Array): Uint8Array<ArrayBuffer> {
  const header = new DataView(packed.buffer, packed.byteOffset);
  const output = new Uint8Array(header.getUint32(5, true));

  // The range decoder. Each modelled bit has an 11-bit probability, which learns as it is used.
  let read = HEADER_BYTES + 5;
  // Fields, not variables: a closure would allocate anew for every value past 2^30.
  const coder = { code: header.getUint32(HEADER_BYTES + 1), range: 0xffffffff };
  const model = (size: number) => new Uint16Array(size).fill(1024);

  function take(bound: number, width: number): number {
    const bit = coder.code >= bound ? 1 : 0;
    coder.code -= bit * bound;
    coder.range = bit ? width : bound;
    if (coder.range < 1 << 24) {
      coder.range *= 256;
      coder.code = coder.code * 256 + (packed[read++] ?? 0);
    }
    return bit;
  }

  function bit(odds: Uint16Array, index: number): number {
    const probability = odds[index] ?? 0;
    const bound = (coder.range >>> 11) * probability;
    const taken = take(bound, coder.range - bound);
    odds[index] = taken ? probability - (probability >> 5) : probability + ((2048 - probability) >> 5);
    return taken;
  }

  /** A number whose bits are each modelled on those before, read from the top or from the bottom. */
  function number(odds: Uint16Array, offset: number, bits: number, lowestFirst = false): number {
    let node = 1;
    let reversed = 0;
    for (let place = 0; place < bits; place++) {
      node = 2 * node + bit(odds, offset + node);
      reversed |= (node & 1) << place;
    }
    return lowestFirst ? reversed : node - (1 << bits);
  }

  function length(odds: Uint16Array, alignment: number): number {
    if (!bit(odds, 0)) return 2 + number(odds, 8 + 8 * alignment, 3);
    return bit(odds, 1) ? 18 + number(odds, 72, 8) : 10 + number(odds, 40 + 8 * alignment, 3);
  }

  const [isMatch, isRepeat, isLong] = [model(48), model(48), model(48)];
  const [literals, newLengths, repeatLengths] = [model(8 * 0x300), model(328), model(328)];
  const [slots, nearBits, lowBits] = [model(256), model(128), model(16)];

  function distance(count: number): number {
    const slot = number(slots, 64 * Math.min(count - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << bits;
    if (slot < 14) return base + number(nearBits, base - slot, bits, true);
    let middle = 0;
    for (let place = 4; place < bits; place++)
      middle = 2 * middle + take(coder.range >>> 1, coder.range >>> 1);
    return base + 16 * middle + number(lowBits, 0, 4, true);
  }

  /** The last four distances, each less one, the latest first. */
  const recent = [0, 0, 0, 0];
  /** What kinds of item came last. */
  let state = 0;
  let written = 0;
  const earlierByte = () => output[written - (recent[0] ?? 0) - 1] ?? 0;

  function promote(replaced: number, latest: number): void {
    for (let index = replaced; index > 0; index--) recent[index] = recent[index - 1] ?? 0;
    recent[0] = latest;
  }

  function literal(): number {
    const offset = 0x300 * ((output[written - 1] ?? 0) >> 5);
    // After a match, the byte that would have continued it is a guess, until a bit differs.
    const guess = earlierByte();
    let guessing = state >= STATES_AFTER_LITERAL;
    let node = 1;
    for (let place = 7; place >= 0; place--) {
      const guessed = (guess >> place) & 1;
      node = 2 * node + bit(literals, offset + node + (guessing ? 256 << guessed : 0));
      guessing &&= guessed === (node & 1);
    }
    return node;
  }

  while (written < output.length) {
    const alignment = written & 3;
    const afterLiteral = state < STATES_AFTER_LITERAL;
    let count = 1;
    if (!bit(isMatch, 4 * state + alignment)) {
      output[written] = literal();
      written++;
      state = state < 10 ? Math.max(state - 3, 0) : state - 6;
      continue;
    }
    if (!bit(isRepeat, 4 * state)) {
      count = length(newLengths, alignment);
      promote(3, distance(count));
      state = afterLiteral ? 7 : 10;
    } else {
      let which = 0;
      while (which < 3 && bit(isRepeat, 4 * state + which + 1)) which++;
      promote(which, recent[which] ?? 0);
      if (which > 0 || bit(isLong, 4 * state + alignment)) count = length(repeatLengths, alignment);
      state = afterLiteral ? (count > 1 ? 8 : 9) : 11;
    }
    for (; count > 0; count--, written++) output[written] = earlierByte();
  }
  return output;
}

export function unpackBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const packed = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) packed[index] = binary.charCodeAt(index);
  return unpack(packed);
}
