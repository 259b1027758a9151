"""Whether one value has the shape and size that a type expects, and how to say so if not."""

import re
from collections.abc import Mapping
from typing import Any

from msgspec import inspect as types

from game.content.io.files import slug
from game.model import limits
from game.model.errors import BadInput, unknown
from game.model.srd_terms import ABILITY_NAMES

SHORT_FOR: dict[str, str] = {name.lower(): ability for ability, name in ABILITY_NAMES.items()}
"""An ability may be written in full."""

_BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}


def has_shape(value: object, info: types.Type) -> bool:
    return _lacking(value, info) is None


def check(value: Any, info: types.Type) -> None:
    if wanted := _lacking(value, info):
        raise mismatch(wanted, value)
    if isinstance(info, types.IntType | types.FloatType):
        _check_range(value, info)
    elif isinstance(info, types.TupleType) and len(value) != len(info.item_types):
        raise BadInput(f"must be a list of {len(info.item_types)} values, not {len(value)}")
    elif isinstance(info, types.CollectionType | types.DictType | types.StrType):
        things = "characters" if isinstance(value, str) else "entries"
        if info.max_length is not None and len(value) > info.max_length:
            raise BadInput(f"has {len(value):,} {things}; the limit is {info.max_length:,}")
        if info.min_length is not None and len(value) < info.min_length:
            raise BadInput(f"needs {info.min_length} or more {things}")


def mismatch(wanted: str, value: object) -> BadInput:
    if isinstance(value, Mapping | list | tuple):
        found = "a table" if isinstance(value, Mapping) else "a list"
    elif isinstance(value, str):
        found = f"the text {value[:40]!r}"
    else:
        found = "null" if value is None else str(value).lower()[:40]
    return BadInput(f"must be {wanted}, not {found}")


def chosen(value: object, info: types.LiteralType | types.EnumType) -> object:
    """The choice that the value names."""
    choices = info.values if isinstance(info, types.LiteralType) else [member.value for member in info.cls]
    word = slug(str(value))
    for choice in choices:
        if slug(str(choice)) in (word, SHORT_FOR.get(word)):
            return choice
    raise unknown("value", word, map(str, choices))


def spelt_out(value: object, info: types.Type) -> object:
    """Reads text as the type: "12", "true", "longsword, shortbow" or "str 16, dex = 14". Else leaves it as it is."""
    if not isinstance(value, str):
        return value
    parts = [part.strip() for part in re.split(r"[,;\n]", value.strip().strip("[]{}")) if part.strip()]
    match info:
        case types.IntType() if re.fullmatch(r"\s*[+-]?\d{1,18}\s*", value):
            return int(value)
        case types.BoolType():
            return _BOOLEANS.get(slug(value), value)
        case types.CollectionType() | types.TupleType():
            return [part.strip("\"'") for part in parts]
        case types.DictType() | types.StructType():
            pairs = [found for part in parts if (found := re.fullmatch(r"(.{1,40}?)[\s=:]+([+-]?\w+)", part))]
            return {pair[1]: pair[2] for pair in pairs} if len(pairs) == len(parts) else value
    return value


def _lacking(value: object, info: types.Type) -> str | None:
    """What the value should have been, if it is not that."""
    number = isinstance(value, int | float) and not isinstance(value, bool)
    match info:
        case types.Metadata():
            return _lacking(value, info.type)
        case types.BoolType() if not isinstance(value, bool):
            return "true or false"
        case types.IntType() if not number or (isinstance(value, float) and not value.is_integer()):
            return "a whole number"
        case types.FloatType() if not number:
            return "a number"
        case types.StrType() if not isinstance(value, str):
            return "text in quotes"
        case types.LiteralType() | types.EnumType() | types.CustomType() if isinstance(value, Mapping | list | None):
            return "a single value"
        case types.CollectionType() | types.TupleType() if not isinstance(value, list | tuple):
            return "a list in square brackets"
        case types.DictType() | types.StructType() if not isinstance(value, Mapping):
            return "a table"
    return None


def _check_range(value: float, info: types.IntType | types.FloatType) -> None:
    # Written so that NaN fails too.
    if not abs(value) < limits.NUMBER:
        raise BadInput("is not a number of a usable size")
    if (info.ge is not None and value < info.ge) or (info.le is not None and value > info.le):
        if info.ge is not None and info.le is not None:
            raise mismatch(f"from {info.ge:,} to {info.le:,}", value)
        raise mismatch(f"at most {info.le:,}" if info.ge is None else f"at least {info.ge:,}", value)
    if info.multiple_of and value % info.multiple_of:
        raise mismatch(f"a multiple of {info.multiple_of}", value)
