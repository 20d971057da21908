function count(coins, amount) {
  const zeros = () => Array(amount + 1).fill(0);
  const ways = [zeros(), ...coins.map(zeros)];
  ways[0][0] = 1;
  for (let i = 1; i <= coins.length; i++) {
    const coin = coins[i - 1];
    for (let j = 0; j <= amount; j++) {
      const skip = ways[i - 1][j];
      if (coin > j) {
        ways[i][j] = skip; // @fill.copy
      } else {
        const take = ways[i][j - coin];
        ways[i][j] = skip + take; // @fill.add
      }
    }
  }
  return ways[coins.length][amount];
}

console.log(count([1, 5, 10, 25], 27));
