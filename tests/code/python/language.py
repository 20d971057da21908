"""Prints what Python does with its more awkward features. Recording must change none of it."""

# ruff: noqa: B008, B023, PLC3002 - The awkwardness is the point.

import contextlib
import dataclasses
import enum
import functools
import inspect
from collections import OrderedDict, defaultdict, deque, namedtuple
from fractions import Fraction


class Spy:
    """Says whenever anything looks at it."""

    def __init__(self, name, truth=True):
        self.name, self.truth = name, truth

    def __bool__(self):
        print("bool", self.name)
        return self.truth

    def __repr__(self):
        print("repr", self.name)
        return self.name

    def __eq__(self, other):
        print("eq", self.name)
        return self is other

    def __hash__(self):
        print("hash", self.name)
        return 1

    def __len__(self):
        print("len", self.name)
        return 1

    def __iter__(self):
        print("iter", self.name)
        return iter([1, 2])

    def __getattr__(self, name):
        print("getattr", name)
        raise AttributeError(name)


def say(label, value=None):
    print("evaluated", label)
    return value


def truth():
    yes, no = Spy("yes"), Spy("no", False)
    for a in (yes, no):
        for b in (yes, no):
            if (a and b) or not a:
                print("taken")
            print(a and b, a or b, (a and b) or yes, (a or b) and no, not (a and b), a if b else no)
            print([1 for _ in a if b])
    held = {yes: [no]}
    held[no] = {yes}
    held[no].add(no)
    held[no].remove(yes)
    held[yes].append((yes, frozenset([no])))
    held.update(other=yes)
    del held[no]


def order():
    table, row = {}, [0, 1, 2, 3]
    say("table", table)[say("key", 1)] = say("value", 2)
    say("table", table)[say("key", 1)] += say("value", 2)
    i = row[i] = say("chained", 2)
    i, row[i] = 0, 9
    row[say("from", 1) : say("to", 3)] = say("slice", [7])
    first, *row[1:], table["last"] = range(5)
    say("receiver", row).append(say("argument", first))
    for table["turn"] in "ab":
        del row[0], table["turn"]
    with contextlib.suppress(AttributeError):
        say("nothing").append(say("never"))
    print(table, row, sorted(locals()))


def iterators():
    def take(items):
        return next(items)

    numbers, squares = iter(range(9)), (say(n, n * n) for n in range(3))
    kept = [numbers, squares, map(say, "xy")]
    print(take(numbers), take(squares), [list(each) for each in kept])


def generators():
    def inner():
        try:
            while (got := (yield "ready")) != "end":
                print("got", got)
        except KeyError:
            yield "recovered"
        finally:
            print("inner ends")
        return "returned"

    def outer():
        print((yield from inner()))
        yield from [1, 2]
        yield

    a, b, c = outer(), outer(), outer()
    print(next(a), a.send(1), a.send("end"), list(a))
    print(next(b), b.throw(KeyError()), next(b), b.close())
    next(c)
    del c
    print(inspect.isgeneratorfunction(outer), list((lambda: (yield 1))()))


def scopes():
    late = [lambda: n for n in range(3)]
    early = [lambda n=n: n for n in range(3)]
    total = 0
    sums = [total := total + n for n in range(4) if (odd := n % 2)]

    class Table:
        size = 3
        cells = tuple(n for n in range(size) if n)
        for power in range(2):
            size += power

    print([f() for f in late + early], sums, total, odd, Table.cells, Table.size, Table.power)
    print([name for name in vars(Table) if name[0] != "_"], (lambda x: eval("x + 1"))(1), f"{total = }")


def classes():
    class Base:
        made = 0

        def __init__(self):
            self.__secret = [1]
            self.__secret += [2]
            Base.made += 1

        @property
        def size(self):
            return say("getter", self._size)

        @size.setter
        def size(self, size):
            self._size = say("setter", size)

    class Derived(Base):
        def __init__(self):
            super().__init__()
            self.size = 1
            self.size += 1

    class Loud(list):
        def append(self, item):
            super().append(say("append", item * 2))

        def __iter__(self):
            return say("iter", super().__iter__())

    @dataclasses.dataclass(slots=True)
    class Cell:
        row: int
        marks: list = dataclasses.field(default_factory=list)

    class Colour(enum.Enum):
        RED = enum.auto()
        BLUE = enum.auto()

    loud, cell, point = Loud(), Cell(1), namedtuple("Point", "x y")(1, 2)
    loud.append(2)
    cell.row += 1
    cell.marks.append(cell)
    print(vars(Derived()), Base.made, loud, cell, point, list(Colour), Fraction(1, 3), 10**5000 % 7)


def patterns():
    for subject in ([1, 2, 3], {"k": 1, "z": 2}, 5, "text", None):
        match subject:
            case [head, *tail] if head > 1:
                print("never", tail)
            case [head, *tail]:
                print(head, tail)
            case {"k": value, **rest}:
                print(value, rest)
            case int(n) | str(n) if n and n != 5:
                print(n)
            case _:
                print("other")


def functions():
    def twice(function):
        @functools.wraps(function)
        def wrapper(*arguments, **named):
            return function(*arguments, **named) * 2

        return wrapper

    @twice
    def documented[T](a: T, /, b=(), *rest, site=say("default", 3), **named) -> int:
        """Stays the docstring."""
        return len(rest) + site + len(named)

    def only_documented():
        """Nothing else."""

    @functools.lru_cache(maxsize=2)
    def fibonacci(n, step=1):
        return n if n < 2 else fibonacci(n - step) + fibonacci(n=n - 2)

    async def later():
        return [n async for n in numbers()]

    async def numbers():
        yield 1

    print(documented(1, 2, 3, function=4), documented.__doc__, inspect.signature(documented))
    print(only_documented(), only_documented.__doc__, inspect.signature(lambda a, b=2: a))
    print(fibonacci(9), fibonacci(9), fibonacci.cache_info(), fibonacci.__name__, fibonacci.cache_clear())
    try:
        later().send(None)
    except StopIteration as end:
        print(end.value)


def exceptions():
    def overruled():
        try:
            return say("first", 1)
        finally:
            say("cleaning")

    def deep(n):
        return (lambda: deep(n - 1) if n else 1 / n)()

    try:
        deep(overruled())
    except ZeroDivisionError as error:
        print(error, error.__context__)
    try:
        raise ExceptionGroup("both", [KeyError(1), ValueError(2)])
    except* KeyError as keys:
        print(keys.exceptions)
    except* ValueError:
        print("value")
    while say("test", False):
        break
    else:
        print("no break")


def containers():
    groups, queue, recent = defaultdict(list), deque(maxlen=2), OrderedDict(a=1, b=2)
    for n in range(4):
        groups[n % 2].append(n)
        queue.append(n)
    recent.move_to_end("a")
    mixed = {1: "int"}
    mixed[1.0] = mixed[True] = "bool"
    print(groups, groups[5], queue, recent, mixed, {"b", "a", "c"}, "\ud800".encode(errors="replace"))


for feature in (truth, order, iterators, generators, scopes, classes, patterns, functions, exceptions, containers):
    feature()
print([name for name in globals() if not name.isidentifier()])
