"""Shapechangers: their forms, and the actions that change between them."""

import re

from msgspec.structs import replace

from game.content.creatures.prose.text import Passage, Prose
from game.model.creature import Form, Speed, Stats
from game.model.definitions import Power, Special, Trait

_CHANGES = (
    "{me} (?:can use its action to|magically) polymorphs? into (...) or"
    " back into {my} true (amorphous)? form( which is humanoid)?"
)
_ASIDES = (
    "{my} statistics( other than its ...)? are the same in each form( except for the speed changes noted)?"
    "|any equipment {me} is wearing or carrying isn't transformed"
    "|{me} reverts to {my} true form if {me} dies"
)


def read_forms(passage: Passage, owner: str, own: Form, printed: tuple[Form, ...]) -> tuple[Form, ...]:
    """Its present form first, or none unless the whole text is understood. `printed` have stat blocks of their own."""
    prose = Prose(passage.text, owner)
    if not (change := prose.take(_CHANGES)):
        return ()
    while prose.take(_ASIDES):
        pass
    if prose.left or printed:
        return () if prose.left else printed
    if re.fullmatch(r"a Small or Medium (female )?humanoid( it has seen)?", change[1], re.IGNORECASE):
        return own, replace(own, name="small", size="small")
    if change[1] == "an object":
        return own, replace(own, name="object")
    beasts = re.findall(r"\ba (\w+) \(([^)]*feet[^)]*)(?:\)|$)", change[1])
    return (own, *(replace(own, name=name, speed=_speed(speeds)) for name, speeds in beasts)) if beasts else ()


def _speed(text: str) -> Speed:
    found = re.findall(r"(fly|swim|climb|burrow)? ?(\d{1,3}) feet", text)
    return replace(Speed(), **{way or "walk": int(feet) for way, feet in found})


def with_forms(stats: Stats, passage: Passage, forms: tuple[Form, ...]) -> tuple[Stats, tuple[Trait, ...]]:
    """Each form gets a trait that names it."""
    marks = [Trait(f"{form.name}-form", f"{form.name.capitalize()} form") for form in forms]
    powers = tuple(
        Power(
            mark.id,
            mark.name,
            do=(Special("take-form", f"takes its {mark.name.lower()}", index),),
            when=(f"not is:{mark.id}",),
            needs="it to be in another form",
        )
        for index, mark in enumerate(marks)
    )
    marked = tuple(replace(form, traits=(*form.traits, mark)) for form, mark in zip(forms, marks, strict=True))
    return replace(stats, forms=marked), (Trait(passage.id, passage.name, passage.text, powers=powers), marks[0])
