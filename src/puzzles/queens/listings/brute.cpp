#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

const int n = 5;
vector<int> queens;
vector<vector<int>> results;

bool clash() {
  for (int a = 0; a < n; a++) {
    for (int b = 0; b < a; b++) {
      int gap = abs(queens[a] - queens[b]);
      if (gap == 0 || gap == a - b) return true;
    }
  }
  return false;
}

int place(int row) { // @enter
  if (row == n) {
    if (clash()) {
      return 0; // @prune.clash @return.prune
    }
    results.push_back(queens); // @solution
    return 1; // @return.solution
  }
  int count = 0;
  for (int col = 0; col < n; col++) {
    queens.push_back(col); // @choose
    count += place(row + 1); // @choose
    queens.pop_back(); // @undo
  }
  return count; // @return
}

int main() {
  cout << place(0) << '\n';
  for (auto& result : results) {
    for (int col : result) cout << col << ' ';
    cout << '\n';
  }
}
