"""The creatures that start on a mount."""

from game.content.scenarios.roster import CreatureIds, Entrant, blaming
from game.geometry.squares import squares_of
from game.model.creature import Position, Riding
from game.model.errors import BadInput
from game.model.srd_terms import SIZES
from game.rules.creature.riding import can_be_controlled


def read_riders(entrants: dict[str, Entrant], cast: CreatureIds) -> dict[str, Riding]:
    riders: dict[str, Riding] = {}
    for who, entrant in entrants.items():
        if not (entrant.form.riding and entrant.form.riding.strip()):
            continue
        with blaming((*entrant.places, "riding")):
            mount = cast.find(entrant.form.riding)
            own, steed = entrant.sheet, entrants[mount].sheet
            if SIZES.index(steed.stats.size) <= SIZES.index(own.stats.size):
                raise BadInput(f"{mount!r} is {steed.stats.size}, and a mount must be at least one size larger")
            if steed.identity.side != own.identity.side:
                raise BadInput(f"{mount!r} is on another side, and a mount must be willing")
            if entrants[mount].form.riding:
                raise BadInput(f"{mount!r} is itself a rider")
            if other := next((rider for rider, riding in riders.items() if riding.mount == mount), None):
                raise BadInput(f"{mount!r} already carries {other!r}")
        riders[who] = Riding(mount, can_be_controlled(steed.stats) and not entrant.form.independent)
    return riders


def seated(riders: dict[str, Riding], entrants: dict[str, Entrant], placed: dict[str, Position]) -> dict[str, Position]:
    """A rider needs no place of its own. One that it gives must be on its mount."""
    for who, riding in riders.items():
        entrant, saddle = entrants[who], placed[riding.mount]
        with blaming(entrant.places):
            if entrant.at is not None and entrant.at not in squares_of(saddle.space):
                raise BadInput(f"{list(entrant.at)} is not on its mount, which is at {list(saddle.square)}", "at")
            if entrant.form.elevation not in (None, saddle.elevation):
                raise BadInput(f"is not its mount's, which is {saddle.elevation} ft", "elevation")
    return {who: placed[riding.mount] for who, riding in riders.items()}
