from fractions import Fraction
from operator import add, mul, sub, truediv

APPLY = {"+": add, "-": sub, "*": mul, "/": truediv}
SHAPES = [(0, 0, 0), (1, 0, 0), (0, 1, 0), (1, 1, 0), (2, 1, 0)]

def solves(order, shape, signs):
    numbers, signs = [Fraction(card) for card in order], list(signs)
    for i in SHAPES[shape - 1]:
        sign, right = signs.pop(i), numbers.pop(i + 1)
        if sign == "/" and right == 0:
            return False
        numbers[i] = APPLY[sign](numbers[i], right)
    return numbers[0] == 24

def build(order, rest, shape=0, signs=""):  # @enter
    if len(signs) == 3:
        if solves(order, shape, signs):
            return 1  # @solution @return.solution
        return 0  # @prune.total @return.prune
    found = 0
    if rest:
        for i, card in enumerate(rest):
            found += build(order + [card], rest[:i] + rest[i + 1:])
    elif shape == 0:
        for choice in range(1, 6):
            found += build(order, rest, choice)
    else:
        for sign in "+-*/":
            found += build(order, rest, shape, signs + sign)
    return found  # @return

print(build([], [3, 3, 8, 8]))
