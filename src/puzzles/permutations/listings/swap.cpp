#include <iostream>
#include <set>
#include <string>
using namespace std;

int arrange(string& letters, size_t place) { // @enter
    if (place == letters.size()) {
        cout << letters << '\n'; // @solution
        return 1; // @return.solution
    }
    int count = 0;
    set<char> tried;
    for (size_t i = place; i < letters.size(); i++) {
        if (!tried.insert(letters[i]).second) {
            continue; // @prune.equal
        }
        swap(letters[place], letters[i]);
        count += arrange(letters, place + 1);
        swap(letters[place], letters[i]);
    }
    return count; // @return
}

int main() {
    string letters = "aab";
    cout << arrange(letters, 0) << '\n';
}
