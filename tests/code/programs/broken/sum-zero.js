// input: coins = [1,2], amount = 3
function ways(coins, amount, i = 0) {
  if (amount === 0) return 1;
  if (amount < 0 || i === coins.length) return 0;
  return ways(coins, amount - coins[i], i) + ways(coins, amount, i); // finds: no-progress ways
}
