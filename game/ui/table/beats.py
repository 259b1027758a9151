"""How each event is acted out. Places are in squares, so a beat knows nothing of the camera."""

import math
from collections.abc import Callable
from typing import NamedTuple

from pygame import Vector2

from game.geometry.squares import Square, centre, squares_of
from game.model.events import (
    Attacked,
    BattleEnded,
    EffectChanged,
    Event,
    GateMoved,
    Harmed,
    Healed,
    Moved,
    Noted,
    PowerUsed,
    Rolled,
    StatusChanged,
    TurnBegan,
)
from game.model.rolls import Roll
from game.model.vocabulary import title
from game.rules.briefs import sentence
from game.rules.harm import harm_policy
from game.ui.kit import palette
from game.ui.kit.palette import Colour
from game.ui.table.shown import Shown

STEP_SECONDS = 0.13
_NOTES = {
    "dash": "Dash",
    "counterspell": "Countered",
    "inspiration": "Inspiration",
    "disarm": "Disarmed",
}
_SPOKEN_NOTES = ("hide", "search", "ready")
_MOST_LETTERS = 28


class Pose(NamedTuple):
    shift: tuple[float, float] = (0, 0)
    flash: float = 0
    opacity: float = 1


class Cry(NamedTuple):
    """Words that float up from a creature."""

    who: str
    words: str
    colour: Colour = palette.TEXT
    loud: bool = False


class Beat(NamedTuple):
    seconds: float = 0
    lands: float = 0
    """The share of the time after which the event has happened."""
    who: str | None = None
    pose: Callable[[float], Pose] = lambda _: Pose()
    missiles: tuple[tuple[Vector2, Vector2], ...] = ()
    opening: Cry | None = None
    landing: Cry | None = None
    magic: Colour | None = None
    """With a colour, missiles are bolts and not arrows."""
    burst: tuple[Square, ...] = ()


def beat_for(shown: Shown, event: Event) -> Beat:
    """An event of any other kind takes no time."""
    if isinstance(event, BattleEnded):
        return Beat(0.6, 1)
    if not shown.knows(getattr(event, "who", None)):
        return Beat()
    match event:
        case TurnBegan(who):
            return Beat(0.2, 0, who)
        case Moved(who=who, start=start, end=end, how="walk" | "crawl" | "pushed" | "dragged" as how):
            way = Vector2(centre(end)) - centre(start)
            return Beat(STEP_SECONDS * (1.6 if how == "crawl" else 1), 1, who, lambda t: _stride(way, t))
        case Moved(who=who):
            return Beat(0.3, 0.5, who, lambda t: Pose(opacity=abs(1 - 2 * t)))
        case Attacked():
            return _attack(shown, event)
        case Harmed(who=who, amount=amount, wound=wound):
            words = f"{title(wound)} wound" if wound else f"−{amount}" if amount else "No harm"
            return Beat(0.42, 0, who, _flinch, landing=Cry(who, words, palette.RED, bool(amount) and not wound))
        case Healed(who=who, amount=amount, temporary=True):
            words = f"+{amount} temporary" if harm_policy(shown).rolls_damage else "Warded"
            return Beat(0.4, 0, who, landing=Cry(who, words, palette.ALLY))
        case Healed(who=who, amount=amount, wound=wound):
            words = f"{title(wound)} wound healed" if wound else f"+{amount}" if amount else "Nothing to heal"
            cry = Cry(who, words, palette.GREEN, bool(amount) and not wound)
            return Beat(0.5, 0, who, landing=cry, magic=palette.GREEN, burst=tuple(squares_of(shown.space(who))))
        case StatusChanged(who, "dead" | "defeated" as status):
            return Beat(0.35, 1, who, lambda t: Pose(opacity=1 - t * 0.8), opening=Cry(who, title(status)))
        case StatusChanged(who, status):
            return Beat(0.3, 0, who, landing=Cry(who, title(status)))
        case EffectChanged(who=who, name=name, began=True):
            return Beat(0.25, 0, who, landing=Cry(who, name, palette.VIOLET))
        case Rolled(who, roll):
            return Beat(0.4 if roll.test.kind == "save" else 0.7, 0, who, landing=_outcome(who, roll))
        case PowerUsed():
            return _power(shown, event)
        case GateMoved(who):
            return Beat(0.25, 0.3, who)
        case Noted(who, rule) if rule in _NOTES:
            return Beat(0.3, 0, who, landing=Cry(who, _NOTES[rule], palette.ALLY))
        case Noted(who, rule, text) if rule in _SPOKEN_NOTES and len(text) <= _MOST_LETTERS:
            words = text.removeprefix("is ").removesuffix(".")
            return Beat(0.5, 0, who, landing=Cry(who, sentence(words), palette.ALLY))
    return Beat()


def _outcome(who: str, roll: Roll) -> Cry:
    test, colour = roll.test, palette.GREEN if roll.success else palette.RED
    if roll.tier:
        return Cry(who, title(roll.tier), colour)
    if test.kind == "save":
        return Cry(who, "Saves" if roll.success else "Fails the save", colour)
    if test.against:
        return Cry(who, f"{test.name}: {'success' if roll.success else 'failure'}", colour)
    return Cry(who, f"{test.name.removesuffix(' check')} {roll.total}")


def _power(shown: Shown, event: PowerUsed) -> Beat:
    who, colour = event.who, palette.ELEMENTS.get(event.type or "", palette.VIOLET)
    opening, start = Cry(who, event.name, colour), Vector2(centre(shown.space(who)))
    if len(event.squares) > 1:
        middle = sum((Vector2(centre((*square, 1))) for square in event.squares), Vector2()) / len(event.squares)
        nearest = min(start.distance_to(centre((*square, 1))) for square in event.squares)
        missiles = ((start, middle),) if nearest > shown.space(who)[2] + 0.5 else ()
        return Beat(0.95, 0.35 * len(missiles), who, _glow, missiles, opening, None, colour, event.squares)
    squares = event.squares or tuple(s for each in event.targets for s in squares_of(shown.space(each)))
    return Beat(0.45, 0, who, _glow, (), opening, None, colour, squares)


def _glow(t: float) -> Pose:
    return Pose(flash=0.45 * math.sin(math.pi * min(1, 2 * t)))


def _stride(way: Vector2, t: float) -> Pose:
    return Pose((way.x * t, way.y * t - 0.06 * math.sin(math.pi * t)))


def _flinch(t: float) -> Pose:
    left = max(0.0, 1 - t * 1.5)
    return Pose((0.08 * left * math.sin(t * 36), 0), flash=left)


def _attack(shown: Shown, event: Attacked) -> Beat:
    start, end = (Vector2(centre(shown.space(who))) for who in (event.who, event.target))
    way = (end - start).normalize() if end != start else Vector2()
    hit = event.roll.success
    opening = Cry(event.who, "Opportunity attack", palette.ENEMY) if event.opportunity else None
    landing = Cry(event.target, "Critical!", palette.SELECTION, True) if event.roll.critical else None
    landing = landing if hit else Cry(event.target, "Miss", palette.TEXT, True)
    before = min(0.6, 0.16 + 0.025 * start.distance_to(end)) if event.ranged else 0.5 if opening else 0.24
    # A hit hands over to the flinch at once; a miss must linger to be read.
    seconds = before + (0.1 if hit else 0.4)
    lands = before / seconds

    def pose(t: float) -> Pose:
        if event.ranged:
            out = -0.1 * math.sin(math.pi * min(1, t / lands))
        elif t < lands:
            out = 0.5 * (t / lands) ** 2 * (3.2 * t / lands - 2.2)  # draws back, then strikes
        else:
            out = 0.5 * max(0, 1 - (t - lands) * seconds / 0.1)
        return Pose((way.x * out, way.y * out))

    missiles = ((start, end if hit else end + way.rotate(50) * 0.7),) if event.ranged else ()
    return Beat(seconds, lands, event.who, pose, missiles, opening, landing, palette.ELEMENTS.get(event.type or ""))
