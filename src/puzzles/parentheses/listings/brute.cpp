#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int n = 3;
string path;
vector<string> results;

bool balanced() {
  int height = 0;
  for (char sign : path) {
    height += sign == '(' ? 1 : -1;
    if (height < 0) return false;
  }
  return height == 0;
}

int extend(int place) { // @enter
  if (place == 2 * n) {
    if (!balanced()) {
      return 0; // @prune.unbalanced @return.prune
    }
    results.push_back(path); // @solution
    return 1; // @return.solution
  }
  int count = 0;
  for (char sign : {'(', ')'}) {
    path.push_back(sign); // @choose
    count += extend(place + 1); // @choose
    path.pop_back(); // @undo
  }
  return count; // @return
}

int main() {
  cout << extend(0) << '\n';
  for (auto& text : results) cout << text << '\n';
}
