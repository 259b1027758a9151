"""One thing that a creature could be told to do, and how aiming makes a command of it."""

from collections.abc import Callable
from typing import Literal, NamedTuple, cast

from msgspec.structs import replace

from game.geometry.squares import Square
from game.model.commands import CreatureCommand, Dismount, Enters, Help, Jump, Move, Ready, Shove, TurnAction, UsePower
from game.model.definition_terms import Cost
from game.model.effects import GrantedPower
from game.model.equipment import Attack
from game.model.view import View
from game.rules.action_economy import check_turn
from game.rules.actions.basic import ActionPlan
from game.rules.grid.area_of_effect import AT_A_POINT
from game.rules.plans import plan
from game.rules.refusal import Refusal
from game.text.actions import action_summary

Aim = Literal[
    "none", "creature", "creatures", "point", "square", "squares",
    "ally-and-foe", "creature-and-square", "creature-or-square", "ready",
]  # fmt: skip
Group = Literal["attack", "spell", "feature", "maneuver", "action", "object"]


class Choice(NamedTuple):
    id: str
    """What follows a colon tells apart several of a kind."""
    name: str
    cost: Cost
    text: str
    """What it does, in a sentence."""
    command: CreatureCommand
    """Whole, unless it needs aiming."""
    aim: Aim = "none"
    refusal: str | None = None
    """Why it is greyed out."""
    group: Group = "action"
    attack: Attack | None = None
    in_hand: bool = False
    grant: GrantedPower | None = None
    levels: tuple[int, ...] = ()
    """At which a power can be paid for. The command has the first."""
    staple: bool = False
    """An attack on one foe that can be made turn after turn."""
    timely: bool = False
    """It is on offer only because of where the creature is, so it earns a tile."""

    @property
    def readied(self) -> bool:
        return isinstance(self.command, Ready)

    @property
    def action(self) -> CreatureCommand:
        """The command, or what it readies."""
        return self.command.then if isinstance(self.command, Ready) else self.command

    @property
    def waits(self) -> bool:
        """Whether it is readied, and can be left unaimed for whoever sets it off."""
        return self.readied and self.grant is not None and self.aim not in ("none", "square")

    @property
    def level(self) -> int:
        return self.action.level or 0 if isinstance(self.action, UsePower) else 0

    @property
    def directed(self) -> bool:
        """Whether it is an area that starts at its user, such as a cone."""
        area = self.grant and self.grant.power.area
        return bool(area and area.shape not in AT_A_POINT)

    @property
    def takes_height(self) -> bool:
        area = self.grant and self.grant.power.area
        placed = self.aim in ("point", "square", "creature-or-square") and isinstance(self.action, UsePower | Move)
        return placed and not (area and (area.ground or area.shape == "wall"))

    @property
    def elevation(self) -> int | None:
        return self.action.elevation if isinstance(self.action, UsePower | Move) else None

    def at_height(self, elevation: int | None) -> "Choice":
        return self.doing(replace(self.action, elevation=elevation))

    def at(self, *targets: str, point: Square | None = None) -> CreatureCommand:
        """`point` is a grid point for an area, and otherwise a square."""
        action = self.action
        if isinstance(action, UsePower):
            action = replace(action, targets=targets, point=point)
        elif isinstance(action, Move | Dismount) or (point and isinstance(action, Jump)):
            action = replace(action, to=point)
        elif isinstance(action, Help):
            action = replace(action, ally=targets[0], target=targets[1] if targets[1:] else None)
        elif isinstance(action, Shove):
            action = replace(action, target=targets[0] if targets else action.target, to=point)
        elif targets:
            action = replace(action, target=targets[0])
        return self.doing(action).command

    def doing(self, action: CreatureCommand) -> "Choice":
        command = self.command
        return self._replace(command=replace(command, then=cast("TurnAction", action)) if self.readied else action)

    def at_level(self, level: int) -> "Choice":
        return self.doing(replace(self.action, level=level))

    def watching(self, squares: tuple[Square, ...]) -> "Choice":
        return self._replace(command=replace(self.command, when=Enters(squares)), aim="ready")

    def inspired(self, spends: bool) -> "Choice":
        return self._replace(command=replace(self.command, inspiration=spends))


def why_not(view: View, who: str, check: Callable[..., object], *arguments: object) -> str | None:
    try:
        check_turn(view, who)
        check(view, who, *arguments)
    except Refusal as refusal:
        return refusal.reason
    return None


def whole(view: View, key: str, name: str, cost: Cost, command: CreatureCommand, group: Group = "action") -> Choice:
    """A choice that needs no aiming."""
    planned = plan(view, command)
    text = action_summary(view, planned) if isinstance(planned, ActionPlan) else ""
    return Choice(
        key, name, cost, text, command, "none", planned.reason if isinstance(planned, Refusal) else None, group
    )
