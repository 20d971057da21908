#include <iostream>
#include <string>
#include <vector>
using namespace std;

using Numbers = vector<pair<long long, long long>>;
const int SHAPES[5][3] = {
    {0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}, {2, 1, 0}};

bool solves(Numbers numbers, int shape, string signs) {
    for (int i : SHAPES[shape - 1]) {
        auto [a, b] = numbers[i];
        auto [c, d] = numbers[i + 1];
        if (signs[i] == '+') numbers[i] = {a * d + c * b, b * d};
        if (signs[i] == '-') numbers[i] = {a * d - c * b, b * d};
        if (signs[i] == '*') numbers[i] = {a * c, b * d};
        if (signs[i] == '/') numbers[i] = {a * d, b * c};
        if (numbers[i].second == 0) return false;
        numbers.erase(numbers.begin() + i + 1);
        signs.erase(i, 1);
    }
    return numbers[0].first == 24 * numbers[0].second;
}

int build(Numbers order, Numbers rest, int shape, string signs) { // @enter
    if (signs.size() == 3) {
        if (solves(order, shape, signs)) {
            return 1; // @solution @return.solution
        }
        return 0; // @prune.total @return.prune
    }
    int found = 0;
    if (!rest.empty()) {
        for (size_t i = 0; i < rest.size(); i++) {
            Numbers longer = order, fewer = rest;
            longer.push_back(rest[i]);
            fewer.erase(fewer.begin() + i);
            found += build(longer, fewer, 0, "");
        }
    } else if (shape == 0) {
        for (int k = 1; k <= 5; k++) found += build(order, rest, k, "");
    } else {
        for (char sign : string("+-*/")) {
            found += build(order, rest, shape, signs + sign);
        }
    }
    return found; // @return
}

int main() {
    Numbers cards;
    for (int card : {3, 3, 8, 8}) cards.push_back({card, 1});
    cout << build({}, cards, 0, "") << "\n";
}
