#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int arrange(const string& letters, vector<bool>& used, string path) { // @enter
    if (path.size() == letters.size()) {
        cout << path << '\n'; // @solution
        return 1; // @return.solution
    }
    int count = 0;
    for (size_t i = 0; i < letters.size(); i++) {
        if (used[i]) continue;
        if (i > 0 && letters[i] == letters[i - 1] && !used[i - 1]) {
            continue; // @prune.equal
        }
        used[i] = true;
        count += arrange(letters, used, path + letters[i]);
        used[i] = false;
    }
    return count; // @return
}

int main() {
    string letters = "aab";
    sort(letters.begin(), letters.end());
    vector<bool> used(letters.size());
    cout << arrange(letters, used, "") << '\n';
}
