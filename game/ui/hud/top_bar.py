"""The title, the order of play, the legend, and the buttons that are not part of the battle."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from game.model.creature import Stats
from game.preview.pointer import dash_feet
from game.rules.action_economy import movement_left
from game.rules.creature.riding import controller_of, steed_of
from game.text.objectives import briefing
from game.ui import keys
from game.ui.kit import labels, marks, palette, panels, text, tokens
from game.ui.kit.fonts import Face
from game.ui.kit.icons import icon
from game.ui.playback.appearance import token_of
from game.ui.playback.shown_world import ShownWorld
from game.ui.session.session import Session
from game.ui.widgets.memo import Memo
from game.ui.widgets.page import Hotspot, Page, Press, Tip

CREATURE = "creature:"
"""With an id, the name of a creature's hotspot."""

_ROOMY, _TIGHT = 92, 62


class TopBar:
    def __init__(self, session: Session, look_at: Callable[[str], None], save: Press, menu: Press) -> None:
        self._session, self._look_at, self._save, self._menu = session, look_at, save, menu
        self._scrolled, self._scrolled_on = 0, ""
        self._drawn = Memo[tuple[Surface, list[Hotspot]]]()

    def scroll(self, places: int) -> None:
        self._scrolled += places

    def draw(self, page: Page) -> None:
        """It changes only with the battle and the pointer, so most frames copy it."""
        bar, px = page.frame.top, page.frame.px
        mouse = page.mouse if page.mouse and bar.collidepoint(page.mouse) else None

        def make() -> tuple[Surface, list[Hotspot]]:
            first = len(page.hotspots)
            self._paint(page)
            spots, page.hotspots[first:] = page.hotspots[first:], []
            return page.surface.subsurface(bar).copy(), spots

        picture, spots = self._drawn.get((page.frame, self._moment(), mouse, self._scrolled), make)
        page.surface.blit(picture, bar)
        page.hotspots += spots
        self._buttons(page, bar.right - px(92))
        for spot in spots:
            if spot.name == CREATURE + self._session.shown.turn.active:
                page.put(marks.pointer(px(17)), midtop=(spot.rect.centerx, bar.bottom - px(2)))

    def _moment(self) -> object:
        return self._session.playback.version, len(self._session.shown.secrets)

    def _paint(self, page: Page) -> None:
        frame, shown = page.frame, self._session.shown
        px, bar = frame.px, frame.top
        page.surface.blit(panels.bar(bar.size, "top", frame.scale), bar)
        page.add("top", bar)
        title = text.shrunk(self._session.battle.setting.title, frame.font(24), palette.GOLD, Face.HEADING, px(336))
        page.put(title, midleft=(px(22), px(21)))
        whose = [f"{shown.side(shown.turn.active).capitalize()} to play"] * self._session.is_shared
        words = "  ·  ".join([f"Round {shown.turn.round}", *whose, shown.rules.name])
        page.put(text.shrunk(words, frame.font(16), palette.SECONDARY, Face.REGULAR, px(340)), midleft=(px(23), px(48)))
        self._goal(page, Rect(px(23), px(59), px(340), px(24)))
        if shown.turn.active not in shown.secrets:
            self._legend(page, bar.right - px(366))
        self._initiative(page, Rect(px(372), px(2), bar.w - px(372 + 380), px(83)))

    def _goal(self, page: Page, rect: Rect) -> None:
        shown = self._session.shown
        side = shown.side(shown.turn.active) if shown.turn.active in self._session.humans else shown.home
        goal = briefing(shown, shown.viewer or side)
        words = "  ·  ".join(filter(None, [goal.title, goal.progress]))
        page.add("goal", rect, tip=Tip(words, goal.words, palette.GREEN))
        page.put(text.condensed(words, page.frame.font(16), palette.GREEN, Face.SEMIBOLD, rect.w), midleft=rect.midleft)

    def _buttons(self, page: Page, left: int) -> None:
        session, px = self._session, page.frame.px
        undo = session.why_no_undo or "Back to your last decision, dice included."
        redo = "" if session.battle.can_redo else "Nothing has been undone."
        key = partial(keys.label, settings=page.settings)
        buttons = [
            ("undo", session.undo if session.can_undo else None, Tip(f"Undo · {key('undo')}", undo)),
            ("redo", session.redo if session.battle.can_redo else None, Tip(f"Redo · {key('redo')}", redo)),
            ("save", self._save, Tip(f"Save · {key('save')}")),
            ("menu", self._menu, Tip("Menu · Esc")),
        ]
        for number, (name, press, tip) in enumerate(buttons):
            rect = Rect(left + px(42) * (number % 2), px(7) + px(38) * (number // 2), px(38), px(34))
            page.icon_button(name, rect, press, tip)

    def _legend(self, page: Page, left: int) -> None:
        frame, shown = page.frame, self._session.shown
        px, who = frame.px, shown.turn.active
        dash = dash_feet(shown, who)
        entries = [
            (marks.swatch("move", px(25)), f"Move {movement_left(shown, steed_of(shown, who))} ft"),
            (marks.swatch("dash", px(25)), "Dash" if dash is None else f"Dash {dash} ft"),
            (marks.swatch("reach", px(25)), "Enemy reach"),
            (icon("difficult", px(25), palette.SECONDARY), "Difficult"),
        ]
        for number, (swatch, words) in enumerate(entries):
            x, y = left + px(140) * (number % 2), px(27) + px(34) * (number // 2)
            page.put(swatch, midleft=(x, y))
            page.put(text.line(words, frame.font(16)), midleft=(x + px(32), y))

    def _initiative(self, page: Page, room: Rect) -> None:
        """The places shrink to fit; past that, they scroll with the turn and the wheel."""
        shown, px = self._session.shown, page.frame.px
        turn = shown.turn
        order = [who for who in turn.order if who not in shown.secrets]
        # A controlled mount acts on its rider's turn.
        order = [who for who in order if who == turn.active or controller_of(shown, who) not in order]
        if len(order) * px(_TIGHT) > room.w:
            order = [who for who in order if who in shown.bodies or who == turn.active]
        step = max(px(_TIGHT), min(px(_ROOMY), room.w // len(order)))
        if len(order) * step > room.w:
            if self._scrolled_on != turn.active:
                self._scrolled, self._scrolled_on = 0, turn.active
            count, home = (
                max(1, (room.w - px(72)) // step),
                sum(turn.order.index(who) < turn.index for who in order) - 1,
            )
            first = max(0, min(home + self._scrolled, len(order) - count))
            self._scrolled = first - home
            ends = ((first, room.left, -count), (len(order) - first - count, room.left + px(38) + count * step, count))
            for hidden, x, places in ends:
                if hidden:
                    page.add(f"more{places:+}", rect := Rect(x, room.y, px(34), room.h), partial(self.scroll, places))
                    page.put(labels.chip(f"+{hidden}", page.frame.font(15)), center=rect.center)
            order, room = order[first : first + count], room.move(px(36), 0)
        for number, who in enumerate(order):
            rect = Rect(room.x + number * step, room.y, step - px(2), room.h)
            _place(page, shown, who, rect, page.add(CREATURE + who, rect, partial(self._look_at, who)))


def _place(page: Page, shown: ShownWorld, who: str, rect: Rect, hovered: bool) -> None:
    frame, turn = page.frame, shown.turn
    px, active, gone = frame.px, who == turn.active, who not in shown.bodies
    done = gone or turn.order.index(who) < turn.index
    if active:
        page.surface.blit(panels.highlight(rect.size, frame.scale), rect)
    elif hovered:
        page.surface.blit(panels.row(rect.size, frame.scale, True), rect)
    middle = rect.centerx, rect.y + px(33)
    size = min(px(52), rect.w - px(16))
    page.put(token_of(shown, who, size, "dimmed" if done else "normal", health=not gone), center=middle)
    if gone:
        page.put(icon("skull", px(28)), center=middle)
    elif not shown.bodies[who].up:
        page.put(tokens.badge("unconscious", px(24), palette.RED), topright=(rect.centerx + px(36), rect.y + px(4)))
    elif who in turn.initiative:
        chip = labels.chip(str(turn.initiative[who]), frame.font(15))
        page.put(chip, topright=(min(rect.right - px(2), rect.centerx + px(39)), rect.y + px(4)))
    ink = palette.SELECTION if active else palette.DISABLED if gone else palette.SECONDARY if done else palette.TEXT
    words = shown.name(who).split()
    long = text.width(shown.name(who), frame.font(15), Face.SEMIBOLD) > rect.w * 1.1
    if words[1:] and long and not shown.get(who, Stats).hero:
        # A monster's last word says the most: "Dragon 2", not "Young W…".
        words = words[-2:] if words[-1].isdigit() else words[-1:]
    if words[1:] and words[-1].isdigit() and text.width(" ".join(words), frame.font(15), Face.SEMIBOLD) > rect.w * 1.1:
        words = [f"{words[0][:4]}.", words[-1]]
    name = text.condensed(" ".join(words), frame.font(15), ink, Face.SEMIBOLD, rect.w - px(4))
    page.put(name, center=(rect.centerx, rect.y + px(71)))
