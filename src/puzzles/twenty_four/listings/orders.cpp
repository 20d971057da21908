#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Draft {
  vector<int> order, rest;
  int shape;
  string signs;
};

const int SHAPES[5][3] = {
  {0, 0, 0}, {1, 0, 0}, {0, 1, 0},
  {1, 1, 0}, {2, 1, 0},
};

bool solves(Draft draft) {
  vector<pair<long long, long long>> numbers;
  for (int card : draft.order) {
    numbers.push_back({card, 1});
  }
  for (int i : SHAPES[draft.shape - 1]) {
    auto [a, b] = numbers[i];
    auto [c, d] = numbers[i + 1];
    auto& x = numbers[i];
    char sign = draft.signs[i];
    if (sign == '+') x = {a * d + c * b, b * d};
    if (sign == '-') x = {a * d - c * b, b * d};
    if (sign == '*') x = {a * c, b * d};
    if (sign == '/') x = {a * d, b * c};
    if (x.second == 0) return false;
    numbers.erase(numbers.begin() + i + 1);
    draft.signs.erase(i, 1);
  }
  return numbers[0].first == 24 * numbers[0].second;
}

vector<Draft> drafts(const Draft& draft) {
  auto& [order, rest, shape, signs] = draft;
  vector<Draft> next;
  if (!rest.empty()) {
    for (size_t i = 0; i < rest.size(); i++) {
      Draft longer = draft;
      longer.order.push_back(rest[i]);
      longer.rest.erase(longer.rest.begin() + i);
      next.push_back(longer);
    }
  } else if (shape == 0) {
    for (int k = 1; k <= 5; k++) {
      next.push_back({order, rest, k, ""});
    }
  } else {
    for (char sign : string("+-*/")) {
      next.push_back(draft);
      next.back().signs += sign;
    }
  }
  return next;
}

int build(const Draft& draft) { // @enter
  if (draft.signs.size() == 3) {
    if (solves(draft)) {
      return 1; // @solution @return.solution
    }
    return 0; // @prune.total @return.prune
  }
  int count = 0;
  for (const Draft& next : drafts(draft)) {
    count += build(next); // @choose
  }
  return count; // @return
}

int main() {
  cout << build({{}, {3, 3, 8, 8}, 0, ""}) << '\n';
}
