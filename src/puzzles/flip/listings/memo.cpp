#include <iostream>
#include <string>
#include <unordered_map>
using namespace std;

unordered_map<string, bool> memo;

bool wins(string& row) {
  if (memo.count(row)) {
    return memo[row]; // @memo
  }
  int last = int(row.size()) - 1; // @enter
  for (int i = 0; i < last; i++) {
    if (row[i] == '+' && row[i + 1] == '+') {
      row[i] = row[i + 1] = '-'; // @choose
      bool winning = !wins(row); // @choose
      row[i] = row[i + 1] = '+'; // @undo
      if (winning) { // @cutoff
        memo[row] = true;
        return true; // @return.cutoff
      }
    }
  }
  memo[row] = false;
  return false; // @return
}

int main() {
  string row = "+++++++++";
  cout << boolalpha << wins(row) << '\n';
}
