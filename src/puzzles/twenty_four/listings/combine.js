function ways([a, b], [c, d]) {
  return [
    [a * d + c * b, b * d],
    [a * d - c * b, b * d],
    [c * b - a * d, b * d],
    [a * c, b * d],
    [a * d, b * c],
    [b * c, a * d],
  ];
}

function combine(numbers) {
  let found = 0; // @enter
  if (numbers.length === 1) {
    const [top, bottom] = numbers[0];
    if (top === 24 * bottom) {
      return 1; // @solution @return.solution
    }
    return 0; // @prune.total @return.prune
  }
  for (let i = 0; i < numbers.length; i++) {
    for (let j = i + 1; j < numbers.length; j++) {
      const rest = numbers.filter((_, k) => k !== i && k !== j);
      for (const [top, bottom] of ways(numbers[i], numbers[j])) {
        if (bottom === 0) {
          continue; // @prune.zero
        }
        found += combine([...rest, [top, bottom]]);
      }
    }
  }
  return found; // @return
}

console.log(combine([3, 3, 8, 8].map((card) => [card, 1])));
