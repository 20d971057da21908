#include <cstdlib>
#include <iostream>

const int n = 5;
int queens[n];

bool clash() {
    for (int a = 0; a < n; a++) {
        for (int b = 0; b < a; b++) {
            int gap = std::abs(queens[a] - queens[b]);
            if (gap == 0 || gap == a - b) return true;
        }
    }
    return false;
}

int place(int row) { // @enter
    if (row == n) {
        if (clash()) {
            return 0; // @prune.clash @return.prune
        }
        return 1; // @solution @return.solution
    }
    int count = 0;
    for (int col = 0; col < n; col++) {
        queens[row] = col;
        count += place(row + 1);
    }
    return count; // @return
}

int main() {
    std::cout << place(0) << "\n";
}
