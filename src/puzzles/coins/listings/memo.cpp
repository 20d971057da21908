#include <iostream>
#include <map>
#include <vector>
using namespace std;

const vector<int> coins = {1, 5, 10, 25};
map<pair<int, int>, long long> memo;

long long ways(int kinds, int left) {
  if (memo.count({kinds, left})) {
    return memo[{kinds, left}]; // @memo
  }
  long long count = 0; // @enter
  if (left == 0) {
    return 1; // @solution @return.solution
  }
  pair take = {kinds, left - coins[kinds - 1]};
  pair skip = {kinds - 1, left};
  for (auto [usable, rest] : {take, skip}) {
    if (rest < 0) continue; // @prune.large
    if (usable == 0) continue; // @prune.last
    count += ways(usable, rest); // @choose
  }
  memo[{kinds, left}] = count;
  return count; // @return
}

int main() {
  cout << ways(coins.size(), 27) << '\n';
}
