#include <iostream>
#include <string>

bool wins(const std::string& row) { // @enter
  for (size_t i = 0; i + 1 < row.size(); i++) {
    if (row[i] == '+' && row[i + 1] == '+') {
      std::string after = row;
      after[i] = after[i + 1] = '-';
      if (!wins(after)) { // @cutoff
        return true; // @return.cutoff
      }
    }
  }
  return false; // @return
}

int main() {
  std::cout << std::boolalpha << wins("+++++++++") << '\n';
}
