"""The README and the pages under docs/, and the examples in them.

A TOML example that is a file names it in a comment on its first line. Any other says what it is after the fence's
language: ```json settings.json.
"""

import re
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r"^(`{3,})(\w*) ?(.*)\n((?s:.*?))^\1$", re.MULTILINE)


class Example(NamedTuple):
    page: str
    language: str
    name: str
    text: str


def read(name):
    return next(page for page in PAGES if page.stem == name).read_text(encoding="utf-8")


def examples(*languages):
    return [
        Example(page.stem, language, label or "".join(re.findall(r"\A# (\S+\.toml)\n", text)), text)
        for page in PAGES
        for _, language, label, text in FENCE.findall(read(page.stem))
        if language in languages
    ]
