const SHAPES = ["000", "100", "010", "110", "210"];
const APPLY = {
  "+": ([a, b], [c, d]) => [a * d + c * b, b * d],
  "-": ([a, b], [c, d]) => [a * d - c * b, b * d],
  "*": ([a, b], [c, d]) => [a * c, b * d],
  "/": ([a, b], [c, d]) => [a * d, b * c],
};

function solves(order, shape, [...signs]) {
  const numbers = order.map((card) => [card, 1]);
  for (const i of SHAPES[shape - 1]) {
    const [sign] = signs.splice(i, 1);
    const [left] = numbers.splice(i, 1);
    numbers[i] = APPLY[sign](left, numbers[i]);
    if (numbers[i][1] === 0) return false;
  }
  return numbers[0][0] === 24 * numbers[0][1];
}

function build(order, rest, shape = 0, signs = "") {
  let found = 0; // @enter
  if (signs.length === 3) {
    if (solves(order, shape, signs)) {
      return 1; // @solution @return.solution
    }
    return 0; // @prune.total @return.prune
  }
  if (rest.length > 0) {
    for (const [i, card] of rest.entries()) {
      found += build([...order, card], rest.toSpliced(i, 1));
    }
  } else if (shape === 0) {
    for (let k = 1; k <= 5; k++) found += build(order, rest, k);
  } else {
    for (const sign of "+-*/") {
      found += build(order, rest, shape, signs + sign);
    }
  }
  return found; // @return
}

console.log(build([], [3, 3, 8, 8]));
