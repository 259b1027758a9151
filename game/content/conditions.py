"""The conditions, which every ruleset shares."""

from functools import cache
from pathlib import Path

from msgspec.structs import replace

from game.content.decoding import convert
from game.content.files import DATA, read_table
from game.model.definitions import Trait
from game.model.errors import unknown, within
from game.rules import circumstances


@cache
def shipped_conditions() -> dict[str, Trait]:
    return read_conditions(DATA / "conditions.toml")


def read_conditions(path: Path) -> dict[str, Trait]:
    table = read_table(path)
    with within(path):
        traits = convert(table, dict[str, Trait])
        for name, trait in traits.items():
            with within(name):
                check_trait(trait)
                for implied in trait.implies:
                    if implied not in traits:
                        raise unknown("implied condition", implied, traits)
    return {name: replace(trait, id=name) for name, trait in traits.items()}


def check_trait(trait: Trait) -> None:
    for when in (trait.ends_when, *(modifier.when for modifier in trait.modifiers)):
        circumstances.check(when)
