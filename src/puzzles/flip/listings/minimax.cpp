#include <iostream>
#include <string>
using namespace std;

bool wins(string& row) { // @enter
  for (size_t i = 0; i + 1 < row.size(); i++) {
    if (row[i] == '+' && row[i + 1] == '+') {
      row[i] = row[i + 1] = '-'; // @choose
      bool winning = !wins(row); // @choose
      row[i] = row[i + 1] = '+'; // @undo
      if (winning) { // @cutoff
        return true; // @return.cutoff
      }
    }
  }
  return false; // @return
}

int main() {
  string row = "+++++++++";
  cout << boolalpha << wins(row) << '\n';
}
