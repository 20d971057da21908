"""A result as JSON has it."""

import json
import sys
from array import array
from collections import deque
from collections.abc import ItemsView, KeysView, ValuesView
from math import isfinite
from numbers import Number
from typing import Any

from .things import fields_of, has_fields
from .trees import TreeNode, levels_of

ARRAYS = (list, tuple, set, frozenset, deque, range, array, KeysView, ValuesView, ItemsView)


def as_json(value: object) -> str:
    digits = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)
    try:
        return json.dumps(
            plain(value, set()), ensure_ascii=False, check_circular=False, separators=(",", ":")
        )
    finally:
        sys.set_int_max_str_digits(digits)


def plain(value: Any, around: set[int]) -> Any:
    """`around` holds the containers that this value is inside. One that holds itself holds null instead."""
    if type(value) is list and is_flat(value):
        return value
    if value is None or isinstance(value, (int, str)):
        return value
    if isinstance(value, float):
        return value if isfinite(value) else None
    if id(value) in around:
        return None
    around.add(id(value))
    try:
        if isinstance(value, TreeNode):
            return plain(levels_of(value), around)
        if isinstance(value, ARRAYS):
            return [item if type(item) is int else plain(item, around) for item in value]
        if isinstance(value, dict) or has_fields(type(value)):
            entries = value if isinstance(value, dict) else fields_of(value)
            return {key_of(key, around): plain(item, around) for key, item in entries.items()}
        return str(value) if isinstance(value, Number) else f"<{type(value).__name__}>"
    finally:
        around.remove(id(value))


def is_flat(items: list[Any]) -> bool:
    """A loop, because `all` takes several times as long."""
    for item in items:
        if type(item) is not int and type(item) is not str:
            return False
    return True


def key_of(key: object, around: set[int]) -> str:
    return key if isinstance(key, str) else json.dumps(plain(key, around), separators=(",", ":"))
