function count(coins, amount) {
  const ways = [Array(amount + 1).fill(0)];
  ways[0][0] = 1;
  for (let i = 1; i <= coins.length; i++) {
    const coin = coins[i - 1];
    ways.push([]);
    for (let j = 0; j <= amount; j++) {
      if (coin > j) {
        ways[i][j] = ways[i - 1][j]; // @fill.copy
      } else {
        ways[i][j] = ways[i - 1][j] + ways[i][j - coin]; // @fill.add
      }
    }
  }
  return ways[coins.length][amount];
}

console.log(count([1, 5, 10, 25], 27));
