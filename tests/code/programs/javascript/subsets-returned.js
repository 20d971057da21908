// input: [1,2,3]
const subsets = ([head, ...tail]) =>
  head === undefined ? [[]] : subsets(tail).flatMap((rest) => [rest, [head, ...rest]]);
