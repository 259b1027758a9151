"""A battle's goal in words: its rule, how it stands, and how it ended."""

from collections.abc import Iterable
from typing import NamedTuple

from game.geometry.squares import Square
from game.model.english import joined, sentence
from game.model.objective import Goal, Progress
from game.model.view import View
from game.rules.objectives import ending, goal_of, progress_of

_TITLES = {
    "escape": ("Escape", "Stop the escape"),
    "hold": ("Hold out", "Break through"),
    "protect": ("Protect {}", "Bring down {}"),
    "slay": ("Bring down {}", "Protect {}"),
}
_ENDINGS = {
    "last-side": "",
    "escaped": "{names} got away.",
    "too-few": "With {names} lost, too few are left to escape.",
    "fell": "{names} fell.",
    "overrun": "The round ended with the marked ground overrun.",
    "held": "The {side} held out to the end of round {rounds}.",
    "time": "Time ran out with round {rounds}.",
}


class Briefing(NamedTuple):
    title: str
    words: str
    """The whole rule."""
    progress: str
    squares: tuple[Square, ...] = ()
    label: str = ""
    """What to call the squares."""
    creatures: tuple[str, ...] = ()
    """Those on whom it hangs."""


def briefing(view: View, side: str = "party") -> Briefing:
    """In the words of the side that asks."""
    if not (goal := goal_of(view)):
        left = sum(body.up and body.side != side for body in view.bodies.values())
        count = f"{left} {'left' if view.seen_light is None else 'located'}"
        return Briefing("Defeat all enemies", "The last side with anyone up wins.", count)
    title = _TITLES[goal.kind][side != goal.side].format(_names(view, goal.creatures))
    label = "" if not goal.squares else "Exit" if goal.kind == "escape" else "Hold" if side == goal.side else "Take"
    marked = () if goal.kind == "escape" and _is_whole_side(view, goal) else goal.creatures
    progress = progress_text(goal, progress_of(view, goal))
    if view.seen_light is not None:
        progress = progress.replace("enemies left", "enemies located")
    return Briefing(title, _rule(view, goal, side == goal.side), progress, goal.squares, label, marked)


def _rule(view: View, goal: Goal, own: bool) -> str:
    names, end = _names(view, goal.creatures), f"the end of round {goal.rounds}"
    by, until = (f" by {end}", f" until {end}") if goal.rounds else ("", "")
    if goal.kind == "escape":
        group = f"the {goal.side}" if _is_whole_side(view, goal) else names
        who = group if goal.needed == len(goal.creatures) else f"{goal.needed} of {group}"
        rule = f"{who} must escape{by}" if own else f"the battle is lost if {who} should escape{by}"
        rule += ", by ending a turn on the exit"
    elif goal.kind == "hold" and own:
        rule = f"last{until}" + ", and let no round end with only enemies on the marked ground" * bool(goal.squares)
    elif goal.kind == "hold":
        rule = f"take the marked ground{by}: end a round on it with no enemy up there" if goal.squares else f"win{by}"
    elif own == (goal.kind == "protect"):
        rule = f"{names} must {'live' if own else 'not all fall' if goal.creatures[1:] else 'stay up'}{until}"
    else:
        rule = f"{names} must fall{by}" if own or not goal.creatures[1:] else f"one of {names} must fall{by}"
    return f"{sentence(rule)}. Defeating every enemy wins too."


def progress_text(goal: Goal, progress: Progress) -> str:
    counts = {
        "escape": f"{progress.count} of {goal.needed} out",
        "slay": f"{progress.count} of {len(goal.creatures)} down",
        "hold": "ground overrun" * progress.overrun,
        "protect": f"{progress.count} enemies left" * (not goal.rounds),
    }
    rounds = f"round {progress.round} of {goal.rounds}" * bool(goal.rounds)
    return ", ".join(filter(None, [counts[goal.kind], rounds])).capitalize()


def announcement(view: View, progress: Progress) -> str:
    """The rule in the first round, and after that the count."""
    if not (goal := goal_of(view)):
        return ""
    side = "party" if goal.rival == "party" else goal.side
    if progress.round == 1:
        return f"Goal of the {side}: {briefing(view, side).words}"
    return f"{progress_text(goal, progress)}."


def ending_text(view: View) -> str:
    """Empty unless the goal has decided the battle."""
    if not (goal := goal_of(view)) or not (end := ending(view)):
        return ""
    return _ENDINGS[end.why].format(names=_names(view, end.creatures), side=goal.side, rounds=goal.rounds)


def _is_whole_side(view: View, goal: Goal) -> bool:
    return len(goal.creatures) == sum(view.side(who) == goal.side for who in view.turn.order) > 1


def _names(view: View, creatures: Iterable[str]) -> str:
    return joined(map(view.name, creatures))
