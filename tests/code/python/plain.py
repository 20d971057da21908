"""Runs a program as it was written, with no part of the recorder. This is the tests' oracle."""

import contextlib
import inspect
import io
import json
import sys
import types

LEETCODE = """
import collections
from typing import List, Optional
from collections import Counter, defaultdict
from functools import cache
from itertools import pairwise
from math import inf, isqrt
"""


def answer(namespace, line):
    if "=" not in line:
        return eval(line or "None", namespace)
    arguments = eval(f"dict({line})")
    solution = namespace.get("Solution", object)()
    functions = [getattr(solution, name) for name in vars(type(solution)) if name[0] != "_"]
    for function in filter(inspect.isroutine, functions or namespace.values()):
        if function.__module__ == "__main__" and [*inspect.signature(function).parameters] == [*arguments]:
            result = function(**arguments)
            return arguments["board"] if function.__name__ == "solveSudoku" else result
    raise LookupError(line)


def run_plainly(source, line):
    main = sys.modules["__main__"]
    sys.modules["__main__"] = module = types.ModuleType("__main__")
    try:
        with contextlib.redirect_stdout(io.StringIO()) as output:
            exec(LEETCODE, vars(module))  # noqa: S102
            exec(source, vars(module))  # noqa: S102
            result = answer(vars(module), line)
    finally:
        sys.modules["__main__"] = main
    return json.dumps({"result": result, "output": output.getvalue()})
