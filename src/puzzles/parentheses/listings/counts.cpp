#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int n = 3;
string path;
vector<string> results;

int extend(int opens, int closes) { // @enter
  if (opens + closes == 2 * n) {
    results.push_back(path); // @solution
    return 1; // @return.solution
  }
  int count = 0;
  for (char sign : {'(', ')'}) {
    if (sign == '(' && opens == n) continue; // @prune.open
    if (sign == ')' && closes == opens) continue; // @prune.close
    int up = sign == '(' ? 1 : 0, down = 1 - up;
    path.push_back(sign); // @choose
    count += extend(opens + up, closes + down); // @choose
    path.pop_back(); // @undo
  }
  return count; // @return
}

int main() {
  cout << extend(0, 0) << '\n';
  for (auto& text : results) cout << text << '\n';
}
