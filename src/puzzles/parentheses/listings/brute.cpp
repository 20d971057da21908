#include <iostream>
#include <string>
using namespace std;

bool is_balanced(const string& text) {
    int height = 0;
    for (char sign : text) {
        height += sign == '(' ? 1 : -1;
        if (height < 0) return false;
    }
    return height == 0;
}

int extend(size_t n, string text) { // @enter
    if (text.size() == 2 * n) {
        if (!is_balanced(text)) {
            return 0; // @prune.unbalanced @return.prune
        }
        cout << text << '\n'; // @solution
        return 1; // @return.solution
    }
    int count = extend(n, text + '(');
    count += extend(n, text + ')');
    return count; // @return
}

int main() {
    cout << extend(3, "") << '\n';
}
