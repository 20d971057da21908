function quickSort(a, lo = 0, hi = a.length - 1) {
  if (lo >= hi) return a;
  let p = lo;
  for (let j = lo; j < hi; j++) if (a[j] < a[hi]) { [a[p], a[j]] = [a[j], a[p]]; p++; }
  [a[p], a[hi]] = [a[hi], a[p]];
  quickSort(a, lo, p - 1);
  quickSort(a, p + 1, hi);
  return a;
}
console.log(quickSort([5, 2, 8, 2, 9, 1, 4]));
