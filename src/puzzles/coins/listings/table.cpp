#include <iostream>
#include <vector>
using namespace std;

long long count(vector<int> coins, int amount) {
  int kinds = coins.size();
  vector<long long> zeros(amount + 1);
  vector ways(kinds + 1, zeros);
  ways[0][0] = 1;
  for (int i = 1; i <= kinds; i++) {
    int coin = coins[i - 1];
    for (int j = 0; j <= amount; j++) {
      long long skip = ways[i - 1][j];
      if (coin > j) {
        ways[i][j] = skip; // @fill.copy
      } else {
        long long take = ways[i][j - coin];
        ways[i][j] = skip + take; // @fill.add
      }
    }
  }
  return ways[kinds][amount];
}

int main() {
  cout << count({1, 5, 10, 25}, 27) << '\n';
}
