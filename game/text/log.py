"""Events in words."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.model.commands import Travel
from game.model.english import counted, joined, span_text
from game.model.events import (
    Attacked,
    BattleEnded,
    Damaged,
    EffectChanged,
    Event,
    GateMoved,
    GoalAnnounced,
    Healed,
    InitiativeRolled,
    Moved,
    PowerUsed,
    Rolled,
    StatusChanged,
    TimePassed,
    TurnBegan,
    ZoneChanged,
)
from game.model.knowledge import Perceived
from game.model.notices import Noted, Notice
from game.model.rolls import DamagePart, Roll, Term
from game.model.srd_terms import CONDITIONS, Wound
from game.model.view import View
from game.rules.health import health_policy
from game.text.downtime import far_text
from game.text.health import adjustment_text
from game.text.notices import notice_words
from game.text.objectives import announcement, ending_text
from game.text.outcomes import STATUS_WORDS
from game.text.places import fall_text, place_text

_WOUNDS: dict[Wound, str] = {
    "light": "cuts and bruises",
    "moderate": "cracked bones",
    "serious": "an inner injury",
    "grave": "a maiming",
}
_MOVES = {
    "walk": "moves {feet} ft to",
    "crawl": "crawls {feet} ft to",
    "jump": "jumps {feet} ft to",
    "dismounted": "lands at",
    "lifted": "floats to",
    "pushed": "is pushed to",
    "dragged": "is dragged to",
    "teleport": "teleports to",
    "placed": "is placed at",
}
_EFFECTS = {
    ("prone", False): "stands up",
    ("disengaged", True): "disengages",
    ("dodging", True): "dodges",
    ("disengaged", False): "",
    ("dodging", False): "",
    ("inspired", True): "spends Inspiration",
    ("inspired", False): "",
}


class Line(NamedTuple):
    who: str | None
    text: str
    detail: str = ""
    """The dice behind it."""
    rule: str = ""
    event: Event | None = None

    def __str__(self) -> str:
        return f"{self.text.removesuffix('.')} ({self.detail})." if self.detail else self.text


class Bookmark(NamedTuple):
    log: Sequence[Line]
    at: int

    @property
    def line(self) -> Line:
        return self.log[self.at]


Topic = str | Term | Bookmark
"""Something that has a rule behind it: an id, a term of a roll, or a line of the log."""


def narrate(view: View, events: Iterable[Event]) -> list[Line]:
    merged: list[Event] = []
    used: PowerUsed | None = None
    for event in events:
        if isinstance(event, Perceived):
            continue
        last = merged[-1] if merged else None
        used = event if isinstance(event, PowerUsed) else None if isinstance(event, TurnBegan) else used
        if isinstance(event, Moved) and isinstance(last, Moved) and (last.who, last.how) == (event.who, event.how):
            merged[-1] = replace(last, end=event.end, feet=last.feet + event.feet)
        elif not _repeats(event, used):
            merged.append(event)
    return [line._replace(event=event) for event in merged if (line := _line(view, event))]


def _repeats(event: Event, used: PowerUsed | None) -> bool:
    """Whoever has just cast Shield on itself is not also said to be under it."""
    if not (isinstance(event, EffectChanged) and event.began and used):
        return False
    return (event.who, event.name) == (used.who, used.name) and not event.marked and not used.targets[1:]


def roll_text(roll: Roll) -> str:
    """Such as "14 + 6 = 20 vs AC 18"."""
    test, added = roll.test, roll.total - roll.natural
    text = f"{roll.natural} {'-' if added < 0 else '+'} {abs(added)} = {roll.total}" if added else str(roll.total)
    text += "".join(f" with {term.source}" for term in test.terms if term.dice)
    if test.against:
        text += f" vs {'AC' if test.kind == 'attack' else 'DC'} {test.needed}"
    if roll.tier:
        text += f", {roll.tier}"
    if len(roll.faces) > 1:
        text += f", {test.mode}: {roll.faces[0]} and {roll.faces[1]}"
    return text


def _line(view: View, event: Event) -> Line | None:
    assert not isinstance(event, Perceived)
    if isinstance(event, InitiativeRolled):
        order = ", ".join(f"{view.name(roll.test.by)}: {roll.total}" for roll in event.rolls)
        return Line(None, "Initiative is rolled.", order, "initiative")
    if isinstance(event, BattleEnded):
        text = f"{(why := ending_text(view))} The battle is over: {event.winner or 'nobody'} won.".lstrip()
        return Line(None, text, "", "goals" if why else "victory")
    if isinstance(event, GoalAnnounced):
        return Line(None, announcement(view, event.progress), "", "goals")
    if isinstance(event, TimePassed):
        return _time_line(event)
    if isinstance(event, Noted) and not event.who:
        return Line(None, event.text, "", event.rule)
    if isinstance(event, ZoneChanged):
        return None if event.began else Line(event.who, f"{view.name(event.who)}’s {event.name} fades.", "", "zones")
    if isinstance(event, EffectChanged) and event.marked:
        text = f"is {'' if event.began else 'no longer '}under {view.name(event.who)}’s {event.name}"
        return Line(event.marked, f"{view.name(event.marked)} {text}.", "", event.trait)
    text, detail, rule = _words(view, event)
    return Line(event.who, f"{view.name(event.who)} {text.removesuffix('.')}.", detail, rule) if text else None


def _words(view: View, event: Event) -> tuple[str, str, str]:
    """What follows the creature's name, the dice, and the rule."""
    match event:
        case TurnBegan(_, number):
            return f"begins a turn in round {number}", "", "turns"
        case Moved(start=start, end=end, how="placed") if start == end:
            return f"appears at {list(end.square)}", "", "movement"
        case Moved(how="fell", feet=feet, end=end):
            return fall_text(view, end, feet), "", "falling"
        case Moved(how=how, feet=feet, end=end):
            rule = {"jump": "jumping", "dismounted": "mounts"}.get(how, "movement")
            return f"{_MOVES[how].format(feet=feet)} {place_text(view, end)}", "", rule
        case Attacked(roll=roll):
            verb = "critically hits" if roll.critical else "hits" if roll.success else "misses"
            why = " as an opportunity attack" if event.opportunity else ""
            text = f"{verb} {view.name(event.target)} with {event.name if event.spell else event.name.lower()}{why}"
            return text, roll_text(roll), "opportunity" if event.opportunity else "attack"
        case Rolled(_, roll):
            verb = ("passes" if roll.success else "fails") if roll.test.against or roll.tier else "rolls"
            return f"{verb} the {roll.test.name}", roll_text(roll), _rule_of(roll)
        case Damaged():
            return *_harm(view, event), "damage"
        case Healed(temporary=True) if not health_policy(view).rolls_damage:
            return "is warded against one Light wound", "", "temp-hp"
        case Healed(amount=amount, temporary=True):
            return f"gains {amount} temporary hit points", _cure_text(event), "temp-hp"
        case Healed(wound=str(wound)):
            return f"is healed of a {wound.capitalize()} wound", "", "healing"
        case Healed(amount=amount):
            return (
                f"regains {counted(amount, 'hit point')}" if amount else "has nothing to heal",
                _cure_text(event),
                "healing",
            )
        case StatusChanged(_, status):
            return (
                STATUS_WORDS[status],
                "",
                {"escaped": "goals", "up": "healing", "vanished": "spells"}.get(status, "death"),
            )
        case EffectChanged(_, trait, name, began):
            if trait in CONDITIONS or trait in view.book.conditions:
                usual = f"is {'' if began else 'no longer '}{name.lower()}"
            elif name.startswith("Immune to "):
                usual = f"is {'now' if began else 'no longer'} immune{name.removeprefix('Immune')}"
            else:
                usual = f"is {'' if began else 'no longer '}under {name}"
            return _EFFECTS.get((trait, began), usual), "", trait
        case PowerUsed(who, power, name, spell, level, targets, squares):
            others = [view.name(target) for target in targets if target != who or targets[1:]]
            aim = f"{', catching' if len(squares) > 1 else ' on'} {joined(others)}" if others else ""
            return f"{'casts' if spell else 'uses'} {name}{f' at level {level}' if level else ''}{aim}", "", power
        case GateMoved(kind=kind, open=opened):
            return f"{'opens' if opened else 'closes'} the {kind}", "", "interaction"
    assert isinstance(event, Notice)
    text, rule = notice_words(view, event)
    return text, "", rule


def _time_line(event: TimePassed) -> Line:
    by, span = event.spent, span_text(event.minutes)
    if isinstance(by, Travel):
        return Line(None, f"The party travels {far_text(by)} at a {by.pace} pace, in {span}.", "", "travel")
    if by:
        return Line(None, f"The party takes a {by.kind} rest of {span}.", "", f"{by.kind}-rest")
    return Line(None, f"Time passes: {span}.", "", "time")


def _rule_of(roll: Roll) -> str:
    """A roll that is made against a rule of its own, as Stealth is, goes by that rule."""
    test = roll.test
    return test.against[0].rule if test.kind == "check" and test.against else test.kind


def _harm(view: View, event: Damaged) -> tuple[str, str]:
    if not health_policy(view).rolls_damage:
        wound = event.wound
        text = f"takes a {wound.capitalize()} wound: {_WOUNDS[wound]}" if wound else "is not wounded"
        return text, "; ".join(map(adjustment_text, event.adjustments))
    kinds = " and ".join(dict.fromkeys(part.type for part in event.parts if part.type))
    rolled = any(part.faces for part in event.parts)
    dice = [_part_text(part, event.parts[0]) for part in event.parts if rolled]
    return f"takes {event.amount} {kinds + ' ' if kinds else ''}damage", "; ".join(
        [*dice, *map(adjustment_text, event.adjustments)]
    )


def _part_text(part: DamagePart, first: DamagePart) -> str:
    """The line has named the weapon or spell already, but not what adds to it."""
    if not part.faces:
        return f"{part.source} {part.amount:+}"
    return f"{part.source} " * (part.source != first.source) + _dice_text(part)


def _cure_text(event: Healed) -> str:
    return "; ".join(_dice_text(part) if part.faces else f"{part.amount:+}" for part in event.parts)


def _dice_text(part: DamagePart) -> str:
    again = f" after rerolling {part.reroll} or less" if part.reroll else ""
    return f"{part.dice} rolled {', '.join(map(str, part.faces))}{again}"
