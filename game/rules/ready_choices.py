"""The steps of a Ready action as choices: first a trigger, then a deed."""

from msgspec.structs import replace

from game.model.commands import Enters, Interact, Move, Watch
from game.model.creature import Budget
from game.model.view import View
from game.rules.choice import Aim, Choice
from game.rules.choices import choices
from game.rules.plans import plan
from game.rules.readying import watch_text
from game.rules.refusal import Refusal

_WATCHES: dict[str, Watch] = {"reach": "in-reach", "eye": "in-sight", "sword": "attacks", "spell": "casts"}
_NEVER_READIED = ("ready", "dash", "disengage", "offhand", "shove-aside", "help", "stabilize")
"""A reaction has no use for the first few, and cannot guess the others' aim."""


def next_steps(view: View, ready: Choice) -> list[Choice]:
    """What can be picked after a choice whose aim is "ready"."""
    return _triggers(ready) if ready.id == "ready" else _deeds(view, ready)


def on_reaction(view: View, who: str) -> View:
    """The world with the budget that a readied deed will have."""
    return view.supposing(who, Budget(view.turn.round, bonus_action=False, reaction=False))


def _triggers(ready: Choice) -> list[Choice]:
    def trigger(key: str, words: str, watch: Watch, aim: Aim) -> Choice:
        text = "The reaction is offered just after this, until your next turn."
        command = replace(ready.command, when=watch)
        return Choice(f"{key}:trigger", f"When {words}", "action", text, command, aim)

    named = [trigger(key, watch_text(watch), watch, "ready") for key, watch in _WATCHES.items()]
    return [*named, trigger("area", "a foe enters squares…", Enters(()), "squares")]


def _deeds(view: View, ready: Choice) -> list[Choice]:
    who = ready.command.by
    move = Choice("disengage:move", "Move", "action", "Up to your speed.", Move(who), "square")
    deeds = [
        choice
        for choice in choices(view, who)
        if (choice.cost == "action" or isinstance(choice.command, Interact))
        and choice.id.partition(":")[0] not in _NEVER_READIED
    ]
    deeds.insert(sum(choice.group == "attack" for choice in deeds), move)
    return [_readied(view, ready, deed) for deed in deeds]


def _readied(view: View, ready: Choice, deed: Choice) -> Choice:
    command = ready.doing(deed.command).command
    planned = plan(view, command)
    aim = deed.aim if deed.grant or deed.aim == "square" else "none"
    refusal = planned.reason if isinstance(planned, Refusal) else None
    return deed._replace(command=command, cost="reaction", aim=aim, refusal=refusal, staple=False)
