#include <iostream>

const int n = 5;
bool columns[n], falling[2 * n], rising[2 * n];

int place(int row) { // @enter
    if (row == n) {
        return 1; // @solution @return.solution
    }
    int count = 0;
    for (int col = 0; col < n; col++) {
        int down = row - col + n, up = row + col;
        if (columns[col]) {
            continue; // @prune.column
        }
        if (falling[down] || rising[up]) {
            continue; // @prune.diagonal
        }
        columns[col] = falling[down] = rising[up] = true;
        count += place(row + 1);
        columns[col] = falling[down] = rising[up] = false;
    }
    return count; // @return
}

int main() {
    std::cout << place(0) << "\n";
}
