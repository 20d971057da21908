#include <iostream>
#include <set>
#include <vector>
using namespace std;

const int n = 5;
vector<int> queens;
set<int> columns, falling, rising;
vector<vector<int>> results;

int place(int row) { // @enter
  if (row == n) {
    results.push_back(queens); // @solution
    return 1; // @return.solution
  }
  int count = 0;
  for (int col = 0; col < n; col++) {
    int down = row - col, up = row + col;
    if (columns.count(col)) continue; // @prune.column
    if (falling.count(down) || rising.count(up))
      continue; // @prune.diagonal
    queens.push_back(col); // @choose
    columns.insert(col); // @choose
    falling.insert(down); // @choose
    rising.insert(up); // @choose
    count += place(row + 1); // @choose
    queens.pop_back(); // @undo
    columns.erase(col); // @undo
    falling.erase(down); // @undo
    rising.erase(up); // @undo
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
