"""What ending a turn would waste."""

from game.model.creature import Budget
from game.model.phrasing import counted
from game.model.view import View
from game.rules.economy import why_idle
from game.rules.goals import would_escape
from game.rules.routines import attacks_left


def unspent(view: View, who: str) -> str:
    """In a sentence, or nothing if the action is spent or of no more use."""
    if why_idle(view, who) or would_escape(view, who):
        return ""
    if view.get(who, Budget).action:
        return f"{view.name(who)} has not used this turn’s action."
    left = attacks_left(view, who)
    return f"{view.name(who)} can still make {counted(left, 'more attack')}." if left else ""
