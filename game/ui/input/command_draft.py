"""Putting an order together, a click at a time. Each kind of `Choice.aim` has one function here."""

from collections.abc import Callable

from game.model.commands import Dismount, Jump
from game.model.srd_terms import FEET
from game.model.view import View
from game.preview.action_menu.choice import Aim, Choice
from game.preview.action_menu.choices import target_count
from game.preview.pointer import Ranges
from game.rules.grid.area_of_effect import layer_at
from game.rules.grid.board import board_of
from game.rules.movement.mover import mover_of
from game.ui.input.aiming import Draft, Preview, Spot, from_here, from_near_enough


def preview(view: View, draft: Draft, spot: Spot | None, known: Ranges) -> Preview:
    """What a click there would do. Where it would do nothing, the draft as it stands."""
    aimer = _AIMERS.get(draft.choice.aim)
    aimed = aimer(view, draft, spot, known) if aimer and spot else None
    return (aimed or as_it_stands(view, draft)._replace(orders=(), then=None))._replace(choice=draft.choice)


def as_it_stands(view: View, draft: Draft) -> Preview:
    """What confirming would do."""
    choice = draft.choice
    if draft.squares:
        return Preview(choice=choice, then=Draft(choice.watching(draft.squares)))
    if choice.aim == "none" or choice.waits or (draft.targets and choice.aim != "creature-and-square"):
        shown = from_here(view, choice.at(*draft.targets))
        if not shown.refusal or not draft.targets:
            return shown._replace(choice=choice)
    return Preview(choice=choice)


def offered(view: View, choice: Choice) -> Preview:
    """While the pointer is on its button."""
    if choice.refusal or choice.aim != "none":
        return Preview(choice=choice, refusal=choice.refusal)
    return as_it_stands(view, Draft(choice))


def instruction(view: View, draft: Draft) -> str:
    choice, chosen = draft.choice, len(draft.targets)
    most = target_count(view, choice)
    words: dict[Aim, str] = {
        "none": "Confirm, or click the map",
        "creature": "Choose a creature",
        "creatures": f"Choose target {chosen + 1} of {most}" if most > 1 else "Choose a creature",
        "point": "Choose a direction" if choice.directed else "Choose a point",
        "square": "Choose where to land" if isinstance(choice.action, Jump | Dismount) else "Choose a square",
        "squares": "Click the squares to watch",
        "ally-and-foe": "Choose the foe" if chosen else "Choose an ally",
        "creature-and-square": "Choose where it goes" if chosen else "Choose a creature",
        "creature-or-square": "Choose a foe, or a square",
        "ready": "Choose a trigger" if choice.id == "ready" else "Choose what to do",
    }
    return words[choice.aim] + ", or confirm for whoever sets it off" * (choice.waits and not chosen)


def _anywhere(view: View, draft: Draft, spot: Spot, known: Ranges) -> Preview | None:
    return as_it_stands(view, draft)


def _at_creatures(view: View, draft: Draft, spot: Spot, known: Ranges) -> Preview | None:
    choice = draft.choice
    power = choice.grant and choice.grant.power
    who = spot.fallen if power and power.affects == "dead" and spot.fallen else spot.creature
    if who is None:
        return None
    if who in draft.targets and not (power and power.repeats):
        fewer = draft._replace(targets=tuple(target for target in draft.targets if target != who))
        return as_it_stands(view, draft)._replace(orders=(), then=fewer, creature=who)
    more, most = draft._replace(targets=(*draft.targets, who)), target_count(view, choice)
    act = choice.at(*more.targets)
    if len(more.targets) == most:
        shown = from_here(view, act) if most > 1 and power else from_near_enough(view, act, known)
        return shown._replace(creature=who)
    shown = from_here(view, act)
    return shown._replace(orders=(), then=None if shown.refusal else more, creature=who)


def _at_ally_and_foe(view: View, draft: Draft, spot: Spot, known: Ranges) -> Preview | None:
    who, by = spot.creature, draft.choice.command.by
    if who is None or who == by:
        return None
    if view.side(who) == view.side(by):
        return Preview(creature=who, then=draft._replace(targets=(who,)))
    return _at_creatures(view, draft, spot, known) if draft.targets else Preview(refusal="Choose the ally first.")


def _at_point(view: View, draft: Draft, spot: Spot, known: Ranges) -> Preview | None:
    choice, by, board = draft.choice, draft.choice.command.by, board_of(view.layout)
    other = spot.creature if spot.creature and not spot.passes and view.space(spot.creature) != view.space(by) else None
    usual = layer_at(board, (2 * spot.point[0], 2 * spot.point[1]))
    if other and choice.takes_height:
        # Pointing at a flier aims at its height.
        space, area = view.space(other), choice.grant and choice.grant.power.area
        if choice.directed or (space.z > board.rim_under(space) and not (area and area.shape == "cylinder")):
            usual = space.layer_nearest(view.space(by).z)
            if not choice.directed and choice.elevation is None:
                choice = choice.at_height(usual * FEET)
    # No grid point lies straight along a row, so a cone or a line takes a creature's middle.
    act = choice.at(other) if choice.directed and other else choice.at(point=spot.point)
    return from_here(view, act)._replace(square=spot.square, usual_layer=usual)


def _at_square(view: View, draft: Draft, spot: Spot, known: Ranges) -> Preview | None:
    choice, action = draft.choice, draft.choice.action
    square = spot.corner if choice.aim == "square" and not isinstance(action, Dismount) else spot.square
    act = choice.at(*draft.targets, point=square)
    shown = from_near_enough(view, act, known) if isinstance(act, Jump) else from_here(view, act)
    usual = (
        mover_of(view, act.by).space_at(square).z if choice.aim == "square" else board_of(view.layout).ground(square)
    )
    return shown._replace(square=square, usual_layer=usual)


def _at_squares(view: View, draft: Draft, spot: Spot, known: Ranges) -> Preview | None:
    kept = tuple(square for square in draft.squares if square != spot.square)
    return Preview(
        square=spot.square, then=draft._replace(squares=(*kept, spot.square) if kept == draft.squares else kept)
    )


def _at_creature_and_square(view: View, draft: Draft, spot: Spot, known: Ranges) -> Preview | None:
    if draft.targets:
        return _at_square(view, draft, spot, known)
    if spot.creature is None:
        return None
    refusal = from_here(view, draft.choice.at(spot.creature)).refusal
    chosen = None if refusal else draft._replace(targets=(spot.creature,))
    return Preview(creature=spot.creature, refusal=refusal, then=chosen)


def _at_creature_or_square(view: View, draft: Draft, spot: Spot, known: Ranges) -> Preview | None:
    return _at_creatures(view, draft, spot, known) or _at_square(view, draft, spot, known)


_AIMERS: dict[Aim, Callable[[View, Draft, Spot, Ranges], Preview | None]] = {
    "none": _anywhere,
    "creature": _at_creatures,
    "creatures": _at_creatures,
    "point": _at_point,
    "square": _at_square,
    "squares": _at_squares,
    "ally-and-foe": _at_ally_and_foe,
    "creature-and-square": _at_creature_and_square,
    "creature-or-square": _at_creature_or_square,
}
