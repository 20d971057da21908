from fractions import Fraction
from functools import cache
from itertools import product


def combine(left, right):
    for a, b in product(left, right):
        x, y = left[a], right[b]
        yield a + b, f"({x}+{y})"
        yield a - b, f"({x}-{y})"
        yield a * b, f"({x}*{y})"
        if b != 0:
            yield Fraction(a, b), f"({x}/{y})"


@cache
def values(order):
    if len(order) == 1:
        return {order[0]: str(order[0])}
    made = {}
    for cut in range(1, len(order)):
        left = values(order[:cut])
        right = values(order[cut:])
        made.update(combine(left, right))
    return made


def make_24(cards):
    found = []

    def arrange(order, rest):
        if not rest:
            made = values(order)
            if 24 in made:
                found.append(made[24])
        for card in sorted(set(rest)):
            others = list(rest)
            others.remove(card)
            arrange(order + (card,), others)

    arrange((), cards)
    return found
