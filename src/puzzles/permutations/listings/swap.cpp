#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;

string letters = "aab";
vector<string> results;

int arrange(size_t place) { // @enter
  if (place == letters.size()) {
    results.push_back(letters); // @solution
    return 1; // @return.solution
  }
  int count = 0;
  set<char> tried;
  for (size_t i = place; i < letters.size(); i++) {
    if (tried.count(letters[i])) continue; // @prune.equal
    tried.insert(letters[i]);
    swap(letters[place], letters[i]); // @choose
    count += arrange(place + 1); // @choose
    swap(letters[place], letters[i]); // @undo
  }
  return count; // @return
}

int main() {
  cout << arrange(0) << '\n';
  for (auto& text : results) cout << text << '\n';
}
