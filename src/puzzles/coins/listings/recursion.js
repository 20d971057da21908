const COINS = [1, 5, 10, 25];

function ways(kinds, left) {
  const coin = COINS[kinds - 1]; // @enter
  if (left === 0) {
    return 1; // @solution @return.solution
  }
  let take, skip;
  if (coin > left) {
    take = 0; // @prune.large
  } else {
    take = ways(kinds, left - coin);
  }
  if (kinds === 1) {
    skip = 0; // @prune.last
  } else {
    skip = ways(kinds - 1, left);
  }
  return take + skip; // @return
}

console.log(ways(COINS.length, 27));
