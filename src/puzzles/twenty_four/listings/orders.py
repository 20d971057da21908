from fractions import Fraction
from operator import add, mul, sub, truediv

APPLY = {"+": add, "-": sub, "*": mul, "/": truediv}
SHAPES = ["000", "100", "010", "110", "210"]

def solves(order, shape, signs):
    numbers = [Fraction(card) for card in order]
    signs = list(signs)
    for i in map(int, SHAPES[shape - 1]):
        sign = signs.pop(i)
        right = numbers.pop(i + 1)
        if sign == "/" and right == 0:
            return False
        numbers[i] = APPLY[sign](numbers[i], right)
    return numbers[0] == 24

def drafts(order, rest, shape, signs):
    if rest:
        for i, card in enumerate(rest):
            others = rest[:i] + rest[i + 1:]
            yield order + [card], others, 0, ""
    elif shape == 0:
        for k in range(1, 6):
            yield order, rest, k, ""
    else:
        for sign in "+-*/":
            yield order, rest, shape, signs + sign

def build(order, rest, shape, signs):  # @enter
    if len(signs) == 3:
        if solves(order, shape, signs):
            return 1  # @solution @return.solution
        return 0  # @prune.total @return.prune
    count = 0
    for draft in drafts(order, rest, shape, signs):
        count += build(*draft)  # @choose
    return count  # @return

print(build([], [3, 3, 8, 8], 0, ""))
