#include <iostream>
#include <vector>

struct Fraction { long long top, bottom; };

int combine(const std::vector<Fraction>& numbers) { // @enter
    if (numbers.size() == 1) {
        if (numbers[0].top == 24 * numbers[0].bottom) {
            return 1; // @solution @return.solution
        }
        return 0; // @prune.total @return.prune
    }
    int found = 0;
    for (size_t i = 0; i < numbers.size(); i++) {
        for (size_t j = i + 1; j < numbers.size(); j++) {
            auto [a, b] = numbers[i];
            auto [c, d] = numbers[j];
            Fraction ways[] = {
                {a * d + c * b, b * d}, {a * d - c * b, b * d},
                {c * b - a * d, b * d}, {a * c, b * d},
                {a * d, b * c}, {b * c, a * d}};
            for (Fraction result : ways) {
                if (result.bottom == 0) {
                    continue; // @prune.zero
                }
                auto rest = numbers;
                rest.erase(rest.begin() + j);
                rest.erase(rest.begin() + i);
                rest.push_back(result);
                found += combine(rest);
            }
        }
    }
    return found; // @return
}

int main() {
    std::vector<Fraction> numbers;
    for (int card : {3, 3, 8, 8}) numbers.push_back({card, 1});
    std::cout << combine(numbers) << "\n";
}
