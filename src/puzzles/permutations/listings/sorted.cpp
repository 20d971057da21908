#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

string letters = "aab";
vector<bool> used(letters.size());
string path;
vector<string> results;

int arrange(size_t place) { // @enter
  if (place == letters.size()) {
    results.push_back(path); // @solution
    return 1; // @return.solution
  }
  int count = 0;
  for (size_t i = 0; i < letters.size(); i++) {
    if (used[i]) continue;
    bool twin =
        i > 0 && letters[i] == letters[i - 1];
    if (twin && !used[i - 1]) continue; // @prune.equal
    used[i] = true; // @choose
    path.push_back(letters[i]); // @choose
    count += arrange(place + 1); // @choose
    path.pop_back(); // @undo
    used[i] = false; // @undo
  }
  return count; // @return
}

int main() {
  sort(letters.begin(), letters.end());
  cout << arrange(0) << '\n';
  for (auto& text : results) cout << text << '\n';
}
