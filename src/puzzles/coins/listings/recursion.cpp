#include <iostream>
#include <vector>

const std::vector<int> COINS = {1, 5, 10, 25};

long long ways(int kinds, int left) {
  int coin = COINS[kinds - 1]; // @enter
  if (left == 0) {
    return 1; // @solution @return.solution
  }
  long long take, skip;
  if (coin > left) {
    take = 0; // @prune.large
  } else {
    take = ways(kinds, left - coin);
  }
  if (kinds == 1) {
    skip = 0; // @prune.last
  } else {
    skip = ways(kinds - 1, left);
  }
  return take + skip; // @return
}

int main() { std::cout << ways(COINS.size(), 27) << '\n'; }
