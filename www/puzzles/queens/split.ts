/** Cuts solutions that lie end to end into one array each. */
export function split(n: number, columns: ArrayLike<number>): number[][] {
  return Array.from({ length: columns.length / n }, (_, index) => {
    const solution = new Array<number>(n);
    for (let row = 0; row < n; row++) solution[row] = columns[index * n + row] as number;
    return solution;
  });
}
