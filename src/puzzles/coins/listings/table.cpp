#include <iostream>
#include <vector>

long long count(const std::vector<int>& coins, int amount) {
  int kinds = coins.size();
  std::vector ways(kinds + 1, std::vector<long long>(amount + 1));
  ways[0][0] = 1;
  for (int i = 1; i <= kinds; i++) {
    int coin = coins[i - 1];
    for (int j = 0; j <= amount; j++) {
      if (coin > j) {
        ways[i][j] = ways[i - 1][j]; // @fill.copy
      } else {
        ways[i][j] = ways[i - 1][j] + ways[i][j - coin]; // @fill.add
      }
    }
  }
  return ways[kinds][amount];
}

int main() { std::cout << count({1, 5, 10, 25}, 27) << '\n'; }
