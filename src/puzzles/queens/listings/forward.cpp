#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

const int n = 5;
vector<int> queens(n, -1);
vector<vector<int>> results;

bool safe(int row, int col) {
  for (int r = 0; r < n; r++) {
    if (queens[r] < 0) continue;
    int gap = abs(col - queens[r]);
    if (gap == 0 || gap == abs(row - r))
      return false;
  }
  return true;
}

vector<int> options(int row) {
  vector<int> cols;
  for (int col = 0; col < n; col++) {
    if (safe(row, col)) cols.push_back(col);
  }
  return cols;
}

int tightest() {
  int best = 0;
  while (queens[best] >= 0) best++;
  for (int r = best; r < n; r++) {
    if (queens[r] >= 0) continue;
    if (options(r).size() < options(best).size())
      best = r;
  }
  return best;
}

int place(int left) { // @enter
  if (left == 0) {
    results.push_back(queens); // @solution
    return 1; // @return.solution
  }
  int row = tightest();
  if (options(row).empty()) {
    return 0; // @prune.blocked @return.prune
  }
  int count = 0;
  for (int col : options(row)) {
    queens[row] = col; // @choose
    count += place(left - 1); // @choose
    queens[row] = -1; // @undo
  }
  return count; // @return
}

int main() {
  cout << place(n) << '\n';
  for (auto& result : results) {
    for (int col : result) cout << col << ' ';
    cout << '\n';
  }
}
