#include <iostream>
#include <string>
using namespace std;

int extend(size_t n, string text, size_t opens, size_t closes) { // @enter
    if (text.size() == 2 * n) {
        cout << text << '\n'; // @solution
        return 1; // @return.solution
    }
    int count = 0;
    for (char sign : {'(', ')'}) {
        if (sign == '(') {
            if (opens == n) {
                continue; // @prune.open
            }
            count += extend(n, text + sign, opens + 1, closes);
        } else {
            if (closes == opens) {
                continue; // @prune.close
            }
            count += extend(n, text + sign, opens, closes + 1);
        }
    }
    return count; // @return
}

int main() {
    cout << extend(3, "", 0, 0) << '\n';
}
