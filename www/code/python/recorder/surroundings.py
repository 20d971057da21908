"""What a program finds around it, and putting that back, since one interpreter serves many runs."""

import builtins
import functools
import gc
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.util import module_from_spec
from io import TextIOBase
from types import ModuleType
from typing import Any, NoReturn

from .log import Log
from .trees import TreeNode

OPENED_MODULES = (
    *("string", "re", "collections", "heapq", "bisect", "copy", "math", "random"),
    *("itertools", "functools", "operator", "typing"),
)
"""LeetCode imports these, and every name in them."""
FRAMES_PER_CALL = 8
"""Hooks and comprehensions take frames too, and the limit on depth must be met before Python's own."""
SEED = 0


def implicit_names() -> dict[str, Any]:
    names: dict[str, Any] = {"TreeNode": TreeNode}
    for module in map(import_module, OPENED_MODULES):
        public = getattr(module, "__all__", None) or [name for name in vars(module) if name[0] != "_"]
        # `typing.Counter` is only for annotations, and must not hide the real one.
        is_typing = module.__name__ == "typing"
        found = {name: vars(module)[name] for name in public if name in vars(module)}
        names = found | names if is_typing else names | found
    # As on LeetCode, `random` and `bisect` are the modules. `math.pow` must not hide the built-in.
    return names | {name: import_module(name) for name in (*OPENED_MODULES, "sys", "json")} | vars(builtins)


def functools_without_c() -> ModuleType:
    """A recursion through the cache that is written in C overflows a browser's stack some 300 calls deep."""
    spec: Any = functools.__spec__
    in_c = sys.modules["_functools"]
    sys.modules["_functools"] = ModuleType("_functools")
    spec.loader.exec_module(module := module_from_spec(spec))
    sys.modules["_functools"] = in_c
    return module


IMPLICIT_NAMES = implicit_names()
MAKE_CACHE = vars(functools_without_c())["_lru_cache_wrapper"]

# A generator of random numbers that is given no seed takes this one.
random.Random.__init__.__defaults__ = (SEED,)
random.Random.seed.__defaults__ = (SEED, 2)


class NoInput(TextIOBase):
    """The program's `sys.stdin`."""

    def __init__(self, log: Log) -> None:
        self.log = log
        self.buffer = self

    def read(self, *_: object) -> NoReturn:
        self.log.stop("stdin")

    readline = read


class Modules:
    """Remembers the modules that a program can reach, as they were."""

    def __init__(self) -> None:
        self.saved: dict[ModuleType, dict[str, Any]] = {}
        for value in (builtins, *IMPLICIT_NAMES.values()):
            self.save(value)

    def save(self, module: object) -> None:
        if isinstance(module, ModuleType) and module not in self.saved:
            self.saved[module] = vars(module).copy()

    def importing(self, *arguments: Any, **named: Any) -> ModuleType:
        self.save(module := __import__(*arguments, **named))
        return module

    def restore(self) -> None:
        for module, names in self.saved.items():
            vars(module).update(names)
            for name in vars(module).keys() - names.keys():
                if not isinstance(vars(module)[name], ModuleType):
                    delattr(module, name)


@contextmanager
def surroundings(
    name: str, log: Log, output: TextIOBase, watch_cache: Callable[[Any, Callable[[Any], Any]], Any]
) -> Iterator[dict[str, Any]]:
    """Gives the namespace of a new module, whose built-ins are its own copy."""
    modules, loaded, recursion_limit = Modules(), sys.modules.copy(), sys.getrecursionlimit()
    stdin = NoInput(log)
    program = sys.modules[name] = ModuleType(name)
    vars(program)["__builtins__"] = IMPLICIT_NAMES | {"__import__": modules.importing, "input": stdin.read}
    vars(sys).update(stdin=stdin, stdout=output, stderr=output, unraisablehook=lambda _: None)
    sys.setrecursionlimit(FRAMES_PER_CALL * log.limits["depth"])
    # Every spelling of `cache` and `lru_cache` ends here.
    vars(functools)["_lru_cache_wrapper"] = lambda function, *options: watch_cache(
        function, lambda inner: MAKE_CACHE(inner, *options)
    )
    random.seed(SEED)
    # A collection could run the program's finalisers in the middle of an event.
    gc.disable()
    try:
        yield vars(program)
    finally:
        sys.settrace(None)
        sys.setprofile(None)
        sys.setrecursionlimit(recursion_limit)
        del sys.modules[name]
        sys.modules.update(loaded)
        vars(program).clear()
        modules.restore()
