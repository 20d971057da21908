"""The list of events, handed over in pieces, and the limits that end it."""

import sys
from collections.abc import Callable, Sequence
from struct import Struct
from time import monotonic
from traceback import walk_stack, walk_tb
from typing import NoReturn, TypedDict

from .format import STOP, text

PROGRAM_FILE = "<program>"
LARGEST_PIECE = 1 << 15
LONGEST_MESSAGE = 1000

type Send = Callable[[bytes, bool], object]
"""Takes a piece, and whether it is a closing mark."""


class Limits(TypedDict):
    time: int
    depth: int
    events: int
    output: int


class Stopped(BaseException):
    """Unwinds a program whose recording has ended. Catching it is of no use: it is raised again."""


def line_of(error: BaseException) -> int:
    """The program's line that raised it, or 0."""
    lines = [line for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == PROGRAM_FILE]
    return lines[-1] if lines else 0


def packed(integers: Sequence[int]) -> bytes:
    # Native order is little-endian in wasm, and packs fastest.
    return Struct(f"{len(integers)}i").pack(*integers)


def packed_text(words: str) -> bytes:
    return packed([len(words)]) + words.encode("utf-32-le", "surrogatepass")


class Log:
    """Hooks add whole events to `events`, and call `flush` once it is longer than `room`."""

    def __init__(self, send: Send, limits: Limits) -> None:
        self.send = send
        self.limits = limits
        self.events: list[int] = []
        self.room = 0
        self.written = 0
        self.pieces = 0
        self.deadline = monotonic() + limits["time"] / 1000
        self.is_muted = False
        self.is_closed = False

    def flush(self) -> None:
        if self.is_closed:
            raise Stopped
        self.reserve(0)
        if monotonic() > self.deadline:
            self.stop("time")
        self.hand_over()
        # Pieces start small, so that little is lost with a worker that is ended inside one long operation.
        self.pieces += 1
        self.room = min(self.pieces**2 // 16, LARGEST_PIECE)

    def reserve(self, count: int) -> None:
        if self.written + len(self.events) + count > self.limits["events"]:
            self.events.clear()
            self.stop("events")

    def conclude(self, outcome: bytes) -> None:
        """Hands over a closing mark at once."""
        self.hand_over()
        if not self.is_closed:
            self.send(outcome, True)

    def mute(self) -> None:
        """Goes on keeping the limits, but hands over no more events, and no `STOP`."""
        self.is_muted = True
        self.written = 0

    def close(self) -> None:
        self.is_closed = True
        self.room = -1

    def fail(self, cause: str, message: str, line: int) -> None:
        if not self.is_muted:
            self.conclude(packed((STOP, *text(cause), *text(message[:LONGEST_MESSAGE]), line)))
        self.close()

    def stop(self, cause: str) -> NoReturn:
        """Ends the run from inside it. Too deep a call is blamed on the line that makes it."""
        lines = [
            line for frame, line in walk_stack(sys._getframe()) if frame.f_code.co_filename == PROGRAM_FILE
        ]
        self.fail(cause, "", next(iter(lines[cause == "depth" :]), 0))
        raise Stopped

    def hand_over(self) -> None:
        self.written += len(self.events)
        if self.events and not (self.is_muted or self.is_closed):
            self.send(packed(self.events), False)
        self.events.clear()
