from fractions import Fraction
from itertools import combinations

def combine(numbers):  # @enter
    if len(numbers) == 1:
        if numbers[0] == 24:
            return 1  # @solution @return.solution
        return 0  # @prune.total @return.prune
    found = 0
    for i, j in combinations(range(len(numbers)), 2):
        a, b = numbers[i], numbers[j]
        rest = numbers[:i] + numbers[i + 1:j] + numbers[j + 1:]
        ways = [(a + b, 1), (a - b, 1), (b - a, 1),
                (a * b, 1), (a, b), (b, a)]
        for top, bottom in ways:
            if bottom == 0:
                continue  # @prune.zero
            found += combine(rest + [Fraction(top, bottom)])
    return found  # @return

print(combine([3, 3, 8, 8]))
