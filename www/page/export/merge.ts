// Merges the frames of a layer into one list, in which a shape that lasts is written once.

export interface Appearance {
  shape: string;
  /** The frames that show it, ascending. */
  frames: number[];
}

interface Match {
  /** Where the shape is in the frame, and in the merged list. */
  index: number;
  position: number;
  previous: Match | undefined;
}

/** The appearances that name a frame are exactly its shapes, in its order: what is in front stays in front. */
export async function mergeFrames(frames: string[][], pause: () => Promise<void>): Promise<Appearance[]> {
  let merged: Appearance[] = [];
  for (const [frame, shapes] of frames.entries()) {
    const positions = commonShapes(merged, shapes);
    const next: Appearance[] = [];
    let copied = 0;
    const copyUpTo = (end: number) => {
      while (copied < end) next.push(merged[copied++] as Appearance);
    };
    for (const [index, shape] of shapes.entries()) {
      const position = positions.get(index);
      if (position === undefined) next.push({ shape, frames: [] });
      else copyUpTo(position + 1);
      next.at(-1)?.frames.push(frame);
    }
    copyUpTo(merged.length);
    merged = next;
    await pause();
  }
  return merged;
}

/** A longest common subsequence, by Hunt and Szymanski's method: from index in `shapes` to position in `merged`. */
function commonShapes(merged: Appearance[], shapes: string[]): Map<number, number> {
  const places = new Map(shapes.map((shape): [string, number[]] => [shape, []]));
  // Descending, so that a shape is not matched twice in one subsequence.
  for (const [position, { shape }] of merged.entries()) places.get(shape)?.unshift(position);

  // For each length, the common subsequence that ends earliest.
  const best: Match[] = [];
  for (const [index, shape] of shapes.entries()) {
    for (const position of places.get(shape) ?? []) {
      let [low, high] = [0, best.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if ((best[middle] as Match).position < position) low = middle + 1;
        else high = middle;
      }
      best[low] = { index, position, previous: best[low - 1] };
    }
  }
  const positions = new Map<number, number>();
  for (let match = best.at(-1); match; match = match.previous) positions.set(match.index, match.position);
  return positions;
}
