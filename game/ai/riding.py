"""When to get on a mount, and when to get off."""

from game.model.commands import Dismount
from game.model.view import View
from game.rules.action_economy import current_speed, why_idle
from game.rules.actions.basic import ActionPlan
from game.rules.creature.riding import mount_of
from game.rules.grid.board import board_of
from game.rules.plans import plan


def step_down(view: View, who: str) -> Dismount | None:
    """From a mount that is going nowhere."""
    mount = mount_of(view, who)
    return _to_the_ground(view, who) if mount and (why_idle(view, mount) or not current_speed(view, mount)) else None


def _to_the_ground(view: View, who: str) -> Dismount | None:
    planned = plan(view, dismount := Dismount(who))
    end = planned.to if isinstance(planned, ActionPlan) else None
    return dismount if end and end.z == board_of(view.layout).ground_under(end) else None
