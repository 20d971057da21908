#include <iostream>
#include <vector>
using namespace std;

struct Fraction { long long top, bottom; };

bool hits(Fraction x) {
  return x.top == 24 * x.bottom;
}

vector<Fraction> ways(Fraction x, Fraction y) {
  auto [a, b] = x;
  auto [c, d] = y;
  return {
    {a * d + c * b, b * d}, {a * d - c * b, b * d},
    {c * b - a * d, b * d}, {a * c, b * d},
    {a * d, b * c}, {b * c, a * d},
  };
}

int combine(const vector<Fraction>& numbers) { // @enter
  int size = numbers.size(), count = 0;
  if (size == 1) {
    if (hits(numbers[0])) {
      return 1; // @solution @return.solution
    }
    return 0; // @prune.total @return.prune
  }
  for (int i = 0; i < size; i++) {
    for (int j = i + 1; j < size; j++) {
      auto a = numbers[i], b = numbers[j];
      auto rest = numbers;
      rest.erase(rest.begin() + j);
      rest.erase(rest.begin() + i);
      for (Fraction value : ways(a, b)) {
        if (value.bottom == 0) continue; // @prune.zero
        rest.push_back(value); // @choose
        count += combine(rest); // @choose
        rest.pop_back(); // @undo
      }
    }
  }
  return count; // @return
}

int main() {
  vector<Fraction> numbers;
  for (int card : {3, 3, 8, 8}) {
    numbers.push_back({card, 1});
  }
  cout << combine(numbers) << '\n';
}
