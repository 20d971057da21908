"""Python's values as the format's integers, which are called codes here.

Nothing in this file may run the program's own code. So it asks `type`, never `isinstance`; reads a
subclass through its built-in base; and keys its tables by code or by `id`, never by the program's objects.
"""

from array import array
from collections import deque
from collections.abc import Callable, Iterable
from enum import Enum
from itertools import chain
from numbers import Number
from types import MemberDescriptorType, SimpleNamespace
from typing import Any

from .format import (
    FALSE_VALUE,
    FILL,
    LARGEST,
    LIST,
    MAP,
    NONE_VALUE,
    NUMBER,
    OBJECT,
    OPS,
    OTHER,
    SET,
    SMALLEST,
    STRING,
    TRUE_VALUE,
    TUPLE,
    text,
)
from .log import Log

DEEPEST_NESTING = 100
LONGEST_BYTES = 1000
LONGEST_NUMBER_BITS = 14_000
"""Python refuses to print a number of over 4,300 digits."""
HIDDEN = OTHER + OPS
MODULE_NAMES = ("__main__", "solution")
"""A program is loaded as the first when it calls itself, and as the second when it is given input."""

type Reader = Callable[[Any], Iterable[Any]]


def fields_of(instance: object) -> dict[str, Any]:
    fields = {}
    for owner in type(instance).__mro__:
        if "__slots__" not in vars(owner):
            continue
        for name, slot in vars(owner).items():
            if type(slot) is MemberDescriptorType:
                try:
                    fields[name] = slot.__get__(instance)
                except AttributeError:
                    continue
    if type(instance).__dictoffset__:
        fields.update(object.__getattribute__(instance, "__dict__"))
    return fields


def has_fields(kind: type) -> bool:
    is_own = kind.__module__ in (*MODULE_NAMES, f"{__package__}.trees") or kind is SimpleNamespace
    return is_own and not issubclass(kind, (type, Enum))


CONTAINERS: dict[type, tuple[int, Reader]] = {
    list: (LIST, list.__iter__),
    deque: (LIST, deque.__iter__),
    bytearray: (LIST, bytearray.__iter__),
    array: (LIST, array.__iter__),
    set: (SET, set.__iter__),
    dict: (MAP, lambda entries: chain.from_iterable(dict.items(entries))),
}
INSTANCE: tuple[int, Reader] = (OBJECT, lambda instance: chain.from_iterable(fields_of(instance).items()))


class Container:
    """A container, and the codes that the recording holds for it: `items` for a list, else `entries`."""

    __slots__ = ("code", "entries", "items", "op", "read", "value")

    def __init__(self, value: object, op: int, read: Reader) -> None:
        # Holding the value keeps its `id` from being given to another.
        self.value: Any = value
        self.op = op
        self.read = read
        self.code = 0
        self.items: list[int] = []
        self.entries: dict[int, int] = {}

    def remember(self, codes: list[int]) -> None:
        if self.op == LIST:
            self.items = codes
        elif self.op == SET:
            self.entries = dict.fromkeys(codes, NONE_VALUE)
        else:
            self.entries = dict(zip(codes[::2], codes[1::2], strict=True))


class Things:
    def __init__(self, log: Log) -> None:
        self.log = log
        self.count = 0
        self.nesting = 0
        self.containers: dict[int, Container] = {}
        self.strings: dict[str, int] = {}
        self.printed: dict[tuple[int, str], int] = {}
        self.tuples: dict[tuple[int, ...], int] = {}

    def encode(self, value: Any) -> int:
        """The value's code. Whatever is new in it is defined first."""
        kind = type(value)
        if kind is int and SMALLEST <= value <= LARGEST:
            return 2 * value  # type: ignore[no-any-return]
        if kind is str:
            return self.strings.get(value) or self._string(value)
        if kind is bool:
            return TRUE_VALUE if value else FALSE_VALUE
        if value is None:
            return NONE_VALUE
        if known := self.containers.get(id(value)):
            # It has no code while its own contents are being read, which is how a cycle shows.
            known.code = known.code or self._define([known.op])
            return known.code
        if self.nesting > DEEPEST_NESTING:
            return self._printed(OTHER, "…")
        if kind is list:
            return self._container(Container(value, LIST, iter))
        for base in kind.__mro__:
            if base is tuple:
                return self._tuple(tuple.__iter__(value))
            if base in CONTAINERS:
                return self._container(Container(value, *CONTAINERS[base]))
        return self._rare(value, kind)

    def encode_all(self, values: Iterable[Any]) -> list[int]:
        self.nesting += 1
        encode = self.encode
        codes = [2 * v if type(v) is int and 0 <= v <= LARGEST else encode(v) for v in values]
        self.nesting -= 1
        return codes

    def _rare(self, value: Any, kind: type) -> int:
        if issubclass(kind, Enum):
            return self._printed(OTHER, f"{kind.__name__}.{vars(value).get('_name_')}")
        if issubclass(kind, str):
            return self.encode(str.__str__(value))
        if kind is int:
            return self._printed(NUMBER, str(value) if value.bit_length() < LONGEST_NUMBER_BITS else "…")
        if issubclass(kind, int):
            return self.encode(int.__int__(value))
        if issubclass(kind, float):
            return self._printed(NUMBER, float.__repr__(value))
        if issubclass(kind, frozenset):
            members = list(frozenset.__iter__(value))
            is_plain = {type(member) for member in members} in ({int}, {str})
            return self._tuple(sorted(members, key=None if is_plain else self.encode))
        if has_fields(kind):
            return self._container(Container(value, *INSTANCE))
        if callable(value) or kind.__name__ == "module":
            return self._printed(HIDDEN, kind.__name__)
        if issubclass(kind, Number):
            return self._printed(NUMBER, str(value))
        is_short = kind is range or (kind is bytes and len(value) <= LONGEST_BYTES)
        return self._printed(OTHER, repr(value) if is_short else f"<{kind.__name__}>")

    def _string(self, value: str) -> int:
        self.log.reserve(len(value))
        code = self.strings[value] = self._define([STRING, *text(value)])
        return code

    def _printed(self, op: int, words: str) -> int:
        if (op, words) not in self.printed:
            self.printed[op, words] = self._define([op, *text(words)])
        return self.printed[op, words]

    def _tuple(self, items: Iterable[Any]) -> int:
        codes = tuple(self.encode_all(items))
        if codes not in self.tuples:
            self.tuples[codes] = self._define([TUPLE + OPS * len(codes), *codes])
        return self.tuples[codes]

    def _container(self, container: Container) -> int:
        self.containers[id(container.value)] = container
        codes = self.encode_all(container.read(container.value))
        container.remember(codes)
        if container.code:
            self.log.events.extend([FILL + OPS * len(codes), container.code, *codes])
        else:
            size = len(codes) if container.op in (LIST, SET) else len(codes) // 2
            container.code = self._define([container.op + OPS * size, *codes])
        return container.code

    def _define(self, event: list[int]) -> int:
        log = self.log
        log.events += event
        self.count += 1
        if len(log.events) > log.room:
            log.flush()
        return 2 * self.count - 1
