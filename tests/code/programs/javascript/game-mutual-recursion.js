// input: firstWins(7)
function firstWins(stones) {
  if (stones === 0) return false;
  return [1, 3, 4].some((take) => take <= stones && secondLoses(stones - take));
}

function secondLoses(stones) {
  for (const take of [1, 3, 4]) {
    if (take <= stones && !firstWins(stones - take)) return false;
  }
  return true;
}
