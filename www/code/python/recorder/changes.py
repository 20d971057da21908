"""The hooks that report changes to containers.

Each lets Python make the change, and then looks. A common change is confirmed by the container's
length alone; any other is found by comparing the container with what the recording holds.
A `site` is a site's number times OPS, so that adding an op to it gives an event's first integer.
The busiest hooks append one integer at a time, which CPython does without a call.
"""

from collections import defaultdict, deque
from collections.abc import Callable
from types import BuiltinMethodType, FunctionType, MethodType, MethodWrapperType
from typing import Any

from .format import BIND, DROP, LARGEST, LIST, MAP, NONE_VALUE, OBJECT, POP, PUSH, PUT, SPLICE
from .log import PROGRAM_FILE
from .things import Container, Things, fields_of

BOUND = (BuiltinMethodType, MethodType, MethodWrapperType)


class Changes:
    def __init__(self, things: Things) -> None:
        self.things = things
        self.encode = things.encode
        self.known = things.containers.get
        self.events = things.log.events
        self.write = things.log.events.extend

    def invoke(self, site: int, function: Any, /, *arguments: Any, **named: Any) -> Any:
        """Calls a function that may change its receiver or its first argument."""
        result = function(*arguments, **named)
        kind = type(function)
        if kind is BuiltinMethodType and (receiver := self.known(id(function.__self__))):
            name = function.__name__
            if not (name in SHORTCUTS and SHORTCUTS[name](self, site, receiver, arguments)):
                self.compare(site, receiver)
        elif not is_recorded(function):
            for value in (function.__self__ if kind in BOUND else None, *arguments[:1]):
                if container := self.known(id(value)):
                    self.compare(site, container)
        return result

    def append(self, site: int, target: Any, item: Any) -> Any:
        result = target.append(item)
        container = self.known(id(target))
        if container is None:
            return result
        if type(target) is list and len(target) == len(container.items) + 1:
            code = 2 * item if type(item) is int and 0 <= item <= LARGEST else self.encode(item)
            container.items.append(code)
            events = self.events
            events.append(site + PUSH)
            events.append(container.code)
            events.append(code)
        elif not self._appended(site, container, (item,)):
            self.compare(site, container)
        return result

    def pop(self, site: int, target: Any) -> Any:
        result = target.pop()
        container = self.known(id(target))
        if container is None:
            return result
        if type(target) is list and len(target) == len(container.items) - 1:
            del container.items[-1]
            self.events.append(site + POP)
            self.events.append(container.code)
        elif not self._popped(site, container, ()):
            self.compare(site, container)
        return result

    def add(self, site: int, target: Any, item: Any) -> Any:
        result = target.add(item)
        if (container := self.known(id(target))) and not self._added(site, container, (item,)):
            self.compare(site, container)
        return result

    def remove(self, site: int, target: Any, item: Any) -> Any:
        result = target.remove(item)
        if (container := self.known(id(target))) and not self._dropped(site, container, (item,)):
            self.compare(site, container)
        return result

    def store(self, site: int, value: Any, target: Any, key: Any) -> None:
        """`target[key] = value`, with its parts in the order in which Python evaluates them."""
        target[key] = value
        container = self.known(id(target))
        if container is None:
            return
        if type(target) is list and type(key) is int and len(target) == len(container.items):
            index = key % len(target)
            code = container.items[index] = self.encode(value)
            events = self.events
            events.append(site + PUT)
            events.append(container.code)
            events.append(2 * index)
            events.append(code)
        elif not (container.op == MAP and self._put(site, container, key, value)):
            self.compare(site, container)

    def delete(self, site: int, target: Any, key: Any) -> None:
        del target[key]
        if (container := self.known(id(target))) and not self._dropped(site, container, (key,)):
            self.compare(site, container)

    def look_up(self, site: int, target: Any, key: Any) -> Any:
        """`target[key]`, which adds an entry to a defaultdict."""
        value = target[key]
        if type(target) is defaultdict:
            container = self.known(id(target))
            if (
                container
                and len(target) != len(container.entries)
                and not self._put(site, container, key, value)
            ):
                self.compare(site, container)
        return value

    def update(self, site: int, value: Any) -> None:
        """Follows `name += …` and its like, which change a container but rebind anything else."""
        if not self.changed_in_place(site, value):
            self.write((site + BIND, self.encode(value)))

    def changed_in_place(self, site: int, value: Any) -> bool:
        container = self.known(id(value))
        if container is None or container.op == OBJECT:
            return False
        if not self._extended(site, container, ()):
            self.compare(site, container)
        return True

    def set_field(self, site: int, target: Any, name: str, value: Any) -> None:
        setattr(target, name, value)
        container = self.known(id(target))
        if container and container.op == OBJECT and name in (fields := fields_of(target)):
            self._write_entry(site, container, self.encode(name), self.encode(fields[name]))

    def compare(self, site: int, container: Container) -> None:
        items, entries = container.items, container.entries
        container.remember(self.things.encode_all(container.read(container.value)))
        if container.op == LIST:
            self._splice(site, container.code, 0, items, container.items)
            return
        for key in entries:
            if key not in container.entries:
                self.write((site + DROP, container.code, key))
        for key, code in container.entries.items():
            if entries.get(key) != code:
                self.write((site + PUT, container.code, key, code))

    def _splice(self, site: int, code: int, offset: int, old: list[int], new: list[int]) -> None:
        """Reports that a list's tail, from `offset` on, was `old` and is `new`."""
        start, old_end, new_end = 0, len(old), len(new)
        while start < min(old_end, new_end) and old[start] == new[start]:
            start += 1
        while start < min(old_end, new_end) and old[old_end - 1] == new[new_end - 1]:
            old_end, new_end = old_end - 1, new_end - 1
        gone, added = old_end - start, new[start:new_end]
        if (gone, len(added), old_end) == (0, 1, len(old)):
            self.write((site + PUSH, code, *added))
        elif (gone, len(added), old_end) == (1, 0, len(old)):
            self.write((site + POP, code))
        elif gone or added:
            self.write((site + SPLICE, code, offset + start, gone, len(added), *added))

    def _write_entry(self, site: int, container: Container, key: int, code: int) -> None:
        container.entries[key] = code
        self.write((site + PUT, container.code, key, code))

    def _put(self, site: int, container: Container, key: Any, value: Any) -> bool:
        key_code, entries = self.encode(key), container.entries
        # A subclass of the program's own may store something else than it was given.
        is_plain = type(container.value).__module__ in ("builtins", "collections")
        if not is_plain or len(container.value) != len(entries) + (key_code not in entries):
            return False
        self._write_entry(site, container, key_code, self.encode(value))
        return True

    # The shortcuts, by which a built-in method's change is reported without reading the whole container.
    # Each says whether it could.

    def _appended(self, site: int, container: Container, arguments: tuple[Any, ...]) -> bool:
        value, items = container.value, container.items
        if type(value) not in (list, deque) or len(value) != len(items) + 1:
            return False
        items.append(code := self.encode(arguments[0]))
        self.write((site + PUSH, container.code, code))
        return True

    def _extended(self, site: int, container: Container, _: tuple[Any, ...]) -> bool:
        value, items = container.value, container.items
        if type(value) is not list or len(value) < len(items):
            return False
        added = self.things.encode_all(value[len(items) :])
        self._splice(site, container.code, len(items), [], added)
        items += added
        return True

    def _popped(self, site: int, container: Container, arguments: tuple[Any, ...]) -> bool:
        if container.op != LIST:
            return bool(arguments) and self._dropped(site, container, arguments)
        value, items = container.value, container.items
        if arguments or type(value) not in (list, deque) or len(value) != len(items) - 1:
            return False
        items.pop()
        self.write((site + POP, container.code))
        return True

    def _popped_left(self, site: int, container: Container, _: tuple[Any, ...]) -> bool:
        if type(container.value) is not deque or len(container.value) != len(container.items) - 1:
            return False
        del container.items[0]
        self.write((site + SPLICE, container.code, 0, 1, 0))
        return True

    def _added(self, site: int, container: Container, arguments: tuple[Any, ...]) -> bool:
        value, entries = container.value, container.entries
        key = self.encode(arguments[0])
        if type(value) is not set or len(value) != len(entries) + (key not in entries):
            return False
        entries[key] = NONE_VALUE
        self.write((site + PUT, container.code, key, NONE_VALUE))
        return True

    def _dropped(self, site: int, container: Container, arguments: tuple[Any, ...]) -> bool:
        value, entries = container.value, container.entries
        if type(value) not in (set, dict, defaultdict) or len(value) != len(entries) - 1:
            return False
        key = self.encode(arguments[0])
        if entries.pop(key, None) is None:
            return False
        self.write((site + DROP, container.code, key))
        return True


SHORTCUTS: dict[str, Callable[[Changes, int, Container, tuple[Any, ...]], bool]] = {
    "append": Changes._appended,
    "extend": Changes._extended,
    "pop": Changes._popped,
    "popleft": Changes._popped_left,
    "add": Changes._added,
    "remove": Changes._dropped,
    "discard": Changes._dropped,
}


def is_recorded(function: Any) -> bool:
    """Whether it is one of the program's own functions, which report their changes themselves."""
    if type(function) is MethodType:
        function = function.__func__
    return type(function) is FunctionType and function.__code__.co_filename == PROGRAM_FILE


class Entries:
    """Stands in for `target` wherever `target[key]` is assigned to or deleted."""

    __slots__ = ("changes", "in_place_site", "read", "site", "target")

    def __init__(self, changes: Changes, site: int, in_place_site: int, target: Any) -> None:
        self.changes, self.site, self.in_place_site, self.target = changes, site, in_place_site, target
        self.read: object = None

    def __getitem__(self, key: Any) -> Any:
        self.read = self.target[key]
        return self.read

    def __setitem__(self, key: Any, value: Any) -> None:
        if value is self.read and self.changes.changed_in_place(self.in_place_site, value):
            self.target[key] = value
        else:
            self.changes.store(self.site, value, self.target, key)

    def __delitem__(self, key: Any) -> None:
        self.changes.delete(self.site, self.target, key)


class Fields(Entries):
    """The same for `target.name`, with the name as the key."""

    __slots__ = ()

    def __getitem__(self, name: str) -> Any:
        self.read = getattr(self.target, name)
        return self.read

    def __setitem__(self, name: str, value: Any) -> None:
        if value is self.read and self.changes.changed_in_place(self.in_place_site, value):
            setattr(self.target, name, value)
        else:
            self.changes.set_field(self.site, self.target, name, value)

    def __delitem__(self, name: str) -> None:
        self.changes.invoke(self.site, delattr, self.target, name)
