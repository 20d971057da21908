from fractions import Fraction
from itertools import combinations

def ways(a, b):
    return [(a + b, 1), (a - b, 1), (b - a, 1),
            (a * b, 1), (a, b), (b, a)]

def combine(numbers):  # @enter
    if len(numbers) == 1:
        if numbers[0] == 24:
            return 1  # @solution @return.solution
        return 0  # @prune.total @return.prune
    count = 0
    places = range(len(numbers))
    for i, j in combinations(places, 2):
        rest = numbers[:]
        b, a = rest.pop(j), rest.pop(i)
        for top, bottom in ways(a, b):
            if bottom == 0:
                continue  # @prune.zero
            rest.append(Fraction(top, bottom))  # @choose
            count += combine(rest)  # @choose
            rest.pop()  # @undo
    return count  # @return

print(combine([3, 3, 8, 8]))
