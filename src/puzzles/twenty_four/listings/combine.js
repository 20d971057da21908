const over = (top, bottom) => ({ top, bottom });
const hits = (x) => x.top === 24 * x.bottom;

function ways(x, y) {
  const { top: a, bottom: b } = x;
  const { top: c, bottom: d } = y;
  return [
    over(a * d + c * b, b * d),
    over(a * d - c * b, b * d),
    over(c * b - a * d, b * d),
    over(a * c, b * d),
    over(a * d, b * c),
    over(b * c, a * d),
  ];
}

function combine(numbers) { // @enter
  if (numbers.length === 1) {
    if (hits(numbers[0])) {
      return 1; // @solution @return.solution
    }
    return 0; // @prune.total @return.prune
  }
  let count = 0;
  for (let i = 0; i < numbers.length; i++) {
    for (let j = i + 1; j < numbers.length; j++) {
      const rest = [...numbers];
      const [b] = rest.splice(j, 1);
      const [a] = rest.splice(i, 1);
      for (const value of ways(a, b)) {
        if (value.bottom === 0) continue; // @prune.zero
        rest.push(value); // @choose
        count += combine(rest); // @choose
        rest.pop(); // @undo
      }
    }
  }
  return count; // @return
}

const cards = [3, 3, 8, 8];
console.log(combine(cards.map((c) => over(c, 1))));
