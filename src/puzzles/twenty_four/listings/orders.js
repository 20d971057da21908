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

function* drafts(order, rest, shape, signs) {
  if (rest.length > 0) {
    for (const [i, card] of rest.entries()) {
      const others = rest.toSpliced(i, 1);
      yield [[...order, card], others, 0, ""];
    }
  } else if (shape === 0) {
    for (let k = 1; k <= 5; k++) {
      yield [order, rest, k, ""];
    }
  } else {
    for (const sign of "+-*/") {
      yield [order, rest, shape, signs + sign];
    }
  }
}

function build(order, rest, shape, signs) { // @enter
  if (signs.length === 3) {
    if (solves(order, shape, signs)) {
      return 1; // @solution @return.solution
    }
    return 0; // @prune.total @return.prune
  }
  let count = 0;
  const next = drafts(order, rest, shape, signs);
  for (const draft of next) {
    count += build(...draft); // @choose
  }
  return count; // @return
}

console.log(build([], [3, 3, 8, 8], 0, ""));
