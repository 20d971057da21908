/** Cuts entries of `width` numbers, which lie end to end, into one array each. */
export function split(width: number, numbers: ArrayLike<number>): number[][] {
  return Array.from({ length: numbers.length / width }, (_, index) => {
    // Several times quicker than slicing, and the array gets no spare room.
    const entry = new Array<number>(width);
    for (let place = 0; place < width; place++) entry[place] = numbers[index * width + place] as number;
    return entry;
  });
}
