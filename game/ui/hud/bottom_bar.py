"""Whose turn it is, what it has left to spend, and End Turn. The choices go between."""

from pygame import Rect

from game.model.creature import Budget, Identity
from game.model.english import counted
from game.model.srd_terms import CONDITIONS, FEET
from game.preview.pointer import Route
from game.rules.action_economy import allowance, movement_left
from game.rules.combat.multiattack import attacks_left
from game.rules.creature.riding import steed_of
from game.rules.powers.zones import moved_to
from game.rules.traits.derived_stats import current_ac
from game.text.health import health_gauge
from game.ui import keys
from game.ui.hud.top_bar import CREATURE
from game.ui.kit import buttons, labels, marks, meters, palette, panels, text
from game.ui.kit.fonts import Face
from game.ui.kit.icons import icon
from game.ui.playback.appearance import conditions_of, token_of
from game.ui.playback.shown_world import ShownWorld
from game.ui.session.session import Session
from game.ui.widgets.page import Page, Press, Tip

_NAMED_MARKS_FROM = 1540
"""The designed width below which the choices need the room more."""


def draw_bottom_bar(page: Page, session: Session, route: Route | None, reactions: Press) -> Rect:
    """Returns the room left for the choices."""
    frame, shown = page.frame, session.shown
    px, bar, who = frame.px, frame.bottom, shown.turn.active
    page.surface.blit(panels.bar(bar.size, "bottom", frame.scale), bar)
    page.add("bottom", bar)
    if who in shown.secrets:
        return bar
    _creature(page, shown, who)
    left = _marks(page, shown.get(who, Budget), attacks_left(shown, who), px(338), reactions if session.actor else None)
    steed = steed_of(shown, who)
    route = route if route and route.move and route.move.by == steed else None
    _movement(page, shown, steed, route)
    if steed != who:
        _mount(page, shown, steed, route)
    end = Rect(bar.right - px(174), bar.top + px(19), px(162), px(72))
    state = page.state("end-turn", end, session.end_turn if session.actor else None, _why_no_end(session))
    # It stays gold while a hero's own move plays, or it would flicker with every click.
    state = "normal" if state == "disabled" and who in session.viewers and not session.over else state
    # While an order is aimed, the key confirms it instead.
    key = "" if session.selection.draft else keys.label("end-turn", page.settings)
    page.surface.blit(buttons.gold_button(end.size, "End Turn", key, state, frame.scale), end)
    return Rect(left, bar.top + px(13), bar.right - px(346) - left, px(84))


def _why_no_end(session: Session) -> Tip | None:
    shown = session.shown
    if session.over:
        return Tip("End Turn", "The battle is over.")
    if session.prompt:
        return Tip("End Turn", f"{shown.name(session.prompt.who)} must decide first.")
    return (
        None
        if shown.turn.active in session.viewers
        else Tip("End Turn", f"It is {shown.name(shown.turn.active)}’s turn.")
    )


def _creature(page: Page, shown: ShownWorld, who: str) -> None:
    frame = page.frame
    px, top, left, room = frame.px, frame.bottom.top, frame.px(114), frame.px(204)
    page.put(token_of(shown, who, px(78), health=False, badges=True), center=(px(57), top + px(56)))
    page.add(CREATURE + who, Rect(0, top, left + room, frame.bottom.h))
    armor = f"AC {current_ac(shown, who)}"
    if text.width(shown.name(who), frame.font(21), Face.HEADING) > room - px(52):
        name = text.condensed(shown.name(who), frame.font(17), palette.GOLD, Face.BOLD, room - px(48))
    else:
        name = text.shrunk(shown.name(who), frame.font(24), palette.GOLD, Face.HEADING, room - px(52))
    page.put(name, midleft=(left, top + px(27)))
    page.put(text.line(armor, frame.font(16), palette.SECONDARY), midright=(left + room, top + px(30)))
    page.put(meters.health_bar((room, px(22)), *health_gauge(shown, who)), topleft=(left, top + px(46)))
    traits = enumerate(sorted(conditions_of(shown, who), key=lambda trait: trait.id not in CONDITIONS))
    runs = [text.Run(", " * bool(n) + trait.name, palette.condition(trait.id), Face.SEMIBOLD) for n, trait in traits]
    runs = _counted(runs, frame.font(16), room) or [text.Run(shown.get(who, Identity).role, palette.SECONDARY)]
    if sum(text.width(run.text, frame.font(16), run.face) for run in runs) <= room:
        page.put(text.runs(runs, frame.font(16), room), midleft=(left, top + px(85)))
    else:
        page.put(text.runs(runs, frame.font(15), room, 2), midleft=(left, top + px(87)))


def _counted(names: list[text.Run], size: int, room: int) -> list[text.Run]:
    """As many as fit whole, and then how many more there are."""
    runs = names
    for count in range(len(names) - 1, 0, -1):
        if sum(text.width(run.text, size, run.face) for run in runs) > room:
            runs = [*names[:count], text.Run(f" +{len(names) - count}", palette.SECONDARY)]
    return runs


def _marks(page: Page, budget: Budget, attacks: int, left: int, reactions: Press | None) -> int:
    frame = page.frame
    px, named = frame.px, frame.width >= frame.px(_NAMED_MARKS_FROM)
    width = px(110 if named else 32)
    kinds: list[tuple[marks.Cost, bool]] = [
        ("action", budget.action),
        ("bonus", budget.bonus_action),
        ("reaction", budget.reaction),
    ]
    for number, (kind, unspent) in enumerate(kinds):
        rect = Rect(left, frame.bottom.top + px(13 + 28 * number), width, px(28))
        press = reactions if kind == "reaction" else None
        detail = f"Click, or press {keys.label('reactions', page.settings)}, to set each to ask, always or never."
        begun = kind == "action" and attacks > 0 and not unspent
        state = f"{counted(attacks, 'attack')} left" if begun else "unspent" if unspent else "spent"
        hovered = page.add(kind, rect, press, Tip(f"{kind.capitalize()}: {state}", detail * bool(press)))
        if press:
            plate = rect.inflate(-px(4), -px(2)).move(-px(7), 0)
            page.surface.blit(
                buttons.dark_button(plate.size, "", "", "hover" if hovered else "normal", frame.scale), plate
            )
        mark = (
            labels.chip(str(attacks), frame.font(15), palette.ALLY) if begun else marks.cost(kind, px(17), not unspent)
        )
        page.put(mark, center=(left + px(17) // 2, rect.centery))
        if named:
            name = ("Attacks" if attacks > 1 else "Attack") + " left" if begun else kind.capitalize()
            ink = palette.TEXT if unspent or begun else palette.DISABLED
            page.put(text.line(name, frame.font(16), ink, Face.SEMIBOLD), midleft=(left + px(25), rect.centery))
    return left + width


def _movement(page: Page, shown: ShownWorld, who: str, route: Route | None) -> None:
    frame = page.frame
    px, x, top = frame.px, frame.width - frame.px(334), frame.bottom.top
    view = shown.with_components(who, route.dash.budget) if route and route.dash else shown
    planned = 0
    if route and (move := route.move) and move.steps and move.by == who and not route.refusal:
        # What is left depends on the speed where it ends, as when it burrows or swims.
        view, planned = moved_to(view, who, move.steps[-1].end), move.cost
    left = max(planned, movement_left(view, who))
    total = max(left, allowance(view, who))
    words = f"Move {planned} of {left} ft" if planned else f"{left} of {total} ft left"
    page.put(text.shrunk(words, frame.font(17), palette.TEXT, Face.SEMIBOLD, px(150)), midleft=(x, top + px(34)))
    page.put(meters.pips((px(146), px(16)), total // FEET, left // FEET, planned // FEET), midleft=(x, top + px(60)))
    if planned and who == shown.turn.active:
        spare = text.line(f"{max(0, left - planned)} ft to spare", frame.font(16), palette.SECONDARY)
        page.put(spare, midleft=(x, top + px(84)))


def _mount(page: Page, shown: ShownWorld, steed: str, route: Route | None) -> None:
    """Whose movement the bar shows, and whether its action is left."""
    frame, px, name = page.frame, page.frame.px, shown.name(steed)
    rect = Rect(frame.width - px(334), frame.bottom.top + px(72), px(146), px(24))
    unspent = (route.dash.budget if route and route.dash else shown.get(steed, Budget)).action
    detail = "The movement is the mount’s, and so is the action for a Dash or a Disengage."
    page.add("mount", rect, tip=Tip(f"{name}’s action: {'unspent' if unspent else 'spent'}", detail))
    page.put(icon("mount", px(17), palette.SECONDARY), midleft=rect.midleft)
    words = text.line(name, frame.font(16), palette.SECONDARY, max_width=rect.w - px(44))
    right = page.put(words, midleft=(rect.x + px(22), rect.centery)).right
    page.put(marks.cost("action", px(15), not unspent), midleft=(right + px(6), rect.centery))
