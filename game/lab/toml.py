"""Writing a scenario's table as TOML for people: a grid, a line for each step and for each creature."""

import re
from typing import Any

_WIDTH = 100
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}
_SECTIONS = ("paint", "creatures")


def written(table: dict[str, Any]) -> str:
    lines = []
    for key, value in table.items():
        if key == "grid":
            lines.append('grid = """\n' + "".join(f"{row}\n" for row in value) + '"""')
        elif key not in _SECTIONS:
            lines.append(_entry(key, value, spread=key in ("steps", "tips")))
    for section in _SECTIONS:
        if section in table:
            lines += ["", f"[{section}]", *(_entry(key, value) for key, value in table[section].items())]
    return "\n".join(lines) + "\n"


def _entry(key: str, value: object, spread: bool = False) -> str:
    line = f"{_key(key)} = {_value(value)}"
    if not isinstance(value, list | tuple) or not (spread or len(line) > _WIDTH):
        return line
    rows: list[str] = []
    for item in (f"{_value(each)}," for each in value):
        # Squares share a line. Anything bigger has its own.
        if rows and not re.match(r"\[\[|\{", item) and len(rows[-1]) + len(item) < _WIDTH:
            rows[-1] += f" {item}"
        else:
            rows.append(f"  {item}")
    return "\n".join([f"{_key(key)} = [", *rows, "]"])


def _key(key: object) -> str:
    return str(key) if re.fullmatch(r"[A-Za-z0-9_-]+", str(key)) else _value(str(key))


def _value(value: object) -> str:
    match value:
        case bool():
            return str(value).lower()
        case float() if value.is_integer():
            return str(int(value))
        case int() | float():
            return repr(value)
        case str():
            return '"' + "".join(map(_character, value)) + '"'
        case dict():
            pairs = ", ".join(f"{_key(key)} = {_value(each)}" for key, each in value.items())
            return f"{{ {pairs} }}" if pairs else "{}"
        case list() | tuple():
            return f"[{', '.join(map(_value, value))}]"
    raise TypeError(type(value))


def _character(mark: str) -> str:
    if mark in _ESCAPES or mark.isprintable():
        return _ESCAPES.get(mark, mark)
    # Half of a surrogate pair is no character, and TOML has no way to write it.
    code = 0xFFFD if 0xD800 <= ord(mark) <= 0xDFFF else ord(mark)
    return f"\\u{code:04X}" if code <= 0xFFFF else f"\\U{code:08X}"
