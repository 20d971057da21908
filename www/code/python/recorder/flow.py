"""The hooks that report calls, loops, tests, variables and printing.

An `event` is an event's first integer, worked out when the program was rewritten.
The busiest hooks append one integer at a time, which CPython does without a call.
"""

import sys
from collections.abc import Callable, Generator, Iterable
from inspect import signature
from io import TextIOBase
from typing import Any

from .format import FALSE, HIT, LARGEST, NONE_VALUE, OPS, PRINT, RESUME, THROW, TRUE, text
from .log import line_of
from .things import Things

EAGER_OUTPUT = 4000
"""So many characters are handed over as they are printed: the next statement may never end."""

type Ending = tuple[int, object] | None
"""How a call will end: by this event with this value, or else by an exception."""


class Flow:
    def __init__(self, things: Things) -> None:
        self.things = things
        self.encode = things.encode
        self.log = things.log
        self.events = things.log.events
        self.deepest = things.log.limits["depth"]
        self.calls = 0
        self.stack: list[int] = []
        self.endings: list[Ending] = []
        self.operand: object = None

    def call(self, event: int, *arguments: Any) -> None:
        events, encode = self.events, self.encode
        if len(self.stack) >= self.deepest:
            self.log.stop("depth")
        if len(events) > self.log.room:
            self.log.flush()
        if arguments:
            whole = [event]
            for value in arguments:
                whole.append(2 * value if type(value) is int and 0 <= value <= LARGEST else encode(value))
            events += whole
        else:
            events.append(event)
        self.stack.append(self.calls)
        self.endings.append(None)
        self.calls += 1

    def returning[T](self, event: int, value: T) -> T:
        """The call has not ended yet: a `finally` may still undo its choice."""
        self.endings[-1] = (event, value)
        return value

    def throwing(self) -> None:
        self.endings[-1] = None

    def leave(self) -> None:
        self.stack.pop()
        if ending := self.endings.pop():
            event, value = ending
            code = NONE_VALUE if value is None else self.encode(value)
            self.events.append(event)
            self.events.append(code)
        else:
            self.events.append(THROW)

    def call_lambda(self, call: int, end: int, body: Callable[[], Any], *arguments: Any) -> Any:
        self.call(call, *arguments)
        try:
            return self.returning(end, body())
        finally:
            self.leave()

    def yielding(self, event: int, value: Any) -> Generator[Any, Any, Any]:
        """`yield value`. It is a generator so that it also hears of `throw` and `close`."""
        self.events.extend((event, self.encode(value)))
        number, ending = self.stack.pop(), self.endings.pop()
        try:
            return (yield value)
        finally:
            self.stack.append(number)
            self.endings.append(ending)
            self.events.extend((RESUME, number))

    def delegating(self, event: int, source: Iterable[Any]) -> Generator[Any, Any, Any]:
        """`yield from source`."""
        inner = as_generator(source)
        advance: Callable[[Any], Any] = inner.send
        reply = None
        while True:
            try:
                value = advance(reply)
            except StopIteration as end:
                return end.value
            try:
                advance, reply = inner.send, (yield from self.yielding(event, value))
            except GeneratorExit:
                inner.close()
                raise
            except BaseException as thrown:  # noqa: BLE001 - It is passed on, as `yield from` would.
                advance, reply = inner.throw, thrown

    def watch_cache(self, number: int, function: Any, cache: Callable[[Any], Any]) -> Callable[..., Any]:
        """`cache(function)`, reporting the calls that never reach the function."""
        misses = 0
        parameters = signature(function)
        is_simple = all(p.kind == p.POSITIONAL_OR_KEYWORD for p in parameters.parameters.values())

        def miss(*arguments: Any, **named: Any) -> Any:
            nonlocal misses
            misses += 1
            return function(*arguments, **named)

        cached = cache(miss)

        def ask(*arguments: Any, **named: Any) -> Any:
            before = misses
            result = cached(*arguments, **named)
            if misses == before:
                if not is_simple or len(arguments) != function.__code__.co_argcount:
                    bound = parameters.bind(*arguments, **named)
                    bound.apply_defaults()
                    arguments = tuple(bound.arguments.values())
                self.events.extend((HIT + OPS * number, *self.things.encode_all((result, *arguments))))
            return result

        vars(ask).update(cache_info=cached.cache_info, cache_clear=cached.cache_clear)
        return ask

    def turn(self, event: int, *values: Any) -> None:
        self.events.extend((event, *self.things.encode_all(values)))
        if len(self.events) > self.log.room:
            self.log.flush()

    def turn_with(self, event: int, value: Any) -> None:
        """`turn` for a loop of one variable, which is most of a recording."""
        events = self.events
        code = 2 * value if type(value) is int and 0 <= value <= LARGEST else self.encode(value)
        events.append(event)
        events.append(code)
        if len(events) > self.log.room:
            self.log.flush()

    def test(self, site: int, operand: object) -> bool:
        """Tests an operand of `and` or `or` whose value may be wanted, and keeps it for `tested`."""
        is_true = bool(operand)
        self.events.append(site + (TRUE if is_true else FALSE))
        self.operand = operand
        return is_true

    def tested(self) -> object:
        operand, self.operand = self.operand, None
        return operand

    def bind[T](self, event: int, value: T) -> T:
        code = self.encode(value)
        self.events.append(event)
        self.events.append(code)
        return value

    def default[T](self, event: int, value: T) -> T:
        code = self.encode(value)
        if id(value) in self.things.containers:
            self.events.extend((event, code))
        return value

    def caught(self) -> None:
        """Opens every `except`, which must not hide that the runtime has run out."""
        error = sys.exception()
        if error is not None and (cause := exhausted(error)):
            self.log.fail(cause, "", line_of(error))
        if self.log.is_closed:
            self.log.flush()


def exhausted(error: BaseException) -> str | None:
    """The limit that an exception stands for."""
    if issubclass(type(error), MemoryError):
        return "memory"
    return "depth" if type(error) is RecursionError else None


def as_generator(source: Iterable[Any]) -> Generator[Any, Any, Any]:
    return (yield from source)


class Output(TextIOBase):
    """The program's `sys.stdout`. All that one `print` writes is one event."""

    def __init__(self, things: Things, unknown_site: int) -> None:
        self.log = things.log
        self.site = unknown_site
        self.length = 0
        self.pending: list[str] | None = None

    def printing(self, site: int, function: Callable[..., Any], /, *arguments: Any, **named: Any) -> Any:
        outer = self.site, self.pending
        self._report()
        self.site, self.pending = site, []
        try:
            return function(*arguments, **named)
        finally:
            self._report()
            self.site, self.pending = outer

    def write(self, words: str, /) -> int:
        kept = str.__getitem__(words, slice(self.log.limits["output"] - self.length))
        self.length += len(kept)
        if self.pending is None:
            self._write_event(kept)
        else:
            self.pending.append(kept)
        if len(kept) < len(words):
            self._report()
            self.log.stop("output")
        return len(words)

    def _report(self) -> None:
        if self.pending:
            self._write_event("".join(self.pending))
            self.pending.clear()

    def _write_event(self, words: str) -> None:
        if words:
            self.log.events.extend((PRINT + self.site, *text(words)))
            if self.length <= EAGER_OUTPUT:
                self.log.hand_over()
