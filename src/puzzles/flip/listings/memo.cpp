#include <iostream>
#include <string>
#include <unordered_map>

std::unordered_map<std::string, bool> memo;

bool wins(const std::string& row) {
  if (memo.count(row)) {
    return memo[row]; // @memo
  }
  int last = int(row.size()) - 1; // @enter
  for (int i = 0; i < last; i++) {
    if (row[i] == '+' && row[i + 1] == '+') {
      std::string after = row;
      after[i] = after[i + 1] = '-';
      if (!wins(after)) { // @cutoff
        return memo[row] = true; // @return.cutoff
      }
    }
  }
  return memo[row] = false; // @return
}

int main() {
  std::cout << std::boolalpha << wins("+++++++++") << '\n';
}
