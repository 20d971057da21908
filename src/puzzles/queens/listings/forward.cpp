#include <iostream>
#include <map>
#include <set>

const int n = 5;
std::map<int, int> queens;

std::set<int> safe(int row) {
    std::set<int> cols;
    for (int col = 0; col < n; col++) cols.insert(col);
    for (auto [r, c] : queens) {
        for (int col : {c, c + row - r, c - row + r}) cols.erase(col);
    }
    return cols;
}

int place(int left) { // @enter
    if (left == 0) {
        return 1; // @solution @return.solution
    }
    int row = -1;
    for (int r = 0; r < n; r++) {
        if (queens.count(r)) continue;
        if (row < 0 || safe(r).size() < safe(row).size()) row = r;
    }
    if (safe(row).empty()) {
        return 0; // @prune.blocked @return.prune
    }
    int count = 0;
    for (int col : safe(row)) {
        queens[row] = col;
        count += place(left - 1);
        queens.erase(row);
    }
    return count; // @return
}

int main() {
    std::cout << place(n) << "\n";
}
