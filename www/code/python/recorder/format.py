"""The numbers of the recording format. An event's first integer is `op + OPS * index`."""

from typing import Final

OPS: Final = 32

STRING, NUMBER, OTHER, TUPLE, LIST, SET, MAP, OBJECT, FILL = range(9)
PROGRAM, FUNCTION, VARIABLE, SITE = range(9, 13)
AT, CALL, RETURN, THROW, YIELD, RESUME, HIT, TURN, FALSE, TRUE = range(13, 23)
BIND, DEFAULT, PUT, DROP, PUSH, POP, SPLICE, PRINT, MARK = range(23, 32)
START, RESULT, AGAIN, STOP = (MARK + OPS * kind for kind in range(4))

NONE_VALUE, FALSE_VALUE, TRUE_VALUE = -1, -3, -5
SMALLEST, LARGEST = -(2**30), 2**30 - 1
"""The whole numbers that are written as their doubles."""

# Flags of functions, of variables and of sites.
CALLBACK: Final = 1
GENERATOR: Final = 2
RECEIVER, CLASS_ATTRIBUTE = 1, 4
LATER_PART, DISCARDED, LITERAL, NO_EXPRESSION = 1, 2, 4, 8


def text(words: str) -> list[int]:
    return [len(words), *map(ord, words)]
