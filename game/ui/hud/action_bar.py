"""The active creature's choices: the likeliest as tiles, and all of them in trays and the spellbook."""

from functools import partial

from pygame import Rect

from game.model.definition_terms import Cost
from game.preview.action_menu.choice import Choice, Group
from game.text.power_cards import COSTS, stocks_of, times_left
from game.ui import keys
from game.ui.hud.draft_bar import draw_draft_bar
from game.ui.hud.reactions_panel import draw_reactions
from game.ui.hud.spellbook import Spellbook
from game.ui.kit import buttons, marks, palette, text
from game.ui.kit.fonts import Face
from game.ui.playback.appearance import CHOICE, choice_icon, colour_of
from game.ui.session.session import Session
from game.ui.widgets.dialog import DIGITS
from game.ui.widgets.page import Page, Tip
from game.ui.widgets.tray import Row, draw_tray, leaf_of

_ROOMY, _TIGHT = 97, 86
_MARKS: dict[Cost, marks.Cost] = {"action": "action", "bonus": "bonus", "reaction": "reaction"}
_TRAYS: dict[Group, tuple[str, str, str]] = {
    "attack": ("Attacks", "sword", "attacks"),
    "spell": ("Spells", "spellbook", "spells"),
    "feature": ("Features", "feature", "features"),
    "object": ("Use", "lever", "use"),
    "maneuver": ("Maneuvers", "grapple", "maneuvers"),
    "action": ("Other", "more", "other"),
}
_URGENT, _COMMON = ("escape", "stand"), ("dash", "disengage", "dodge")
_FIRST_ATTACKS = 3
_INSPIRATION = (
    "Spent with your next order that is not a move, for advantage on your next attack, check or save. "
    "With End Turn, that is likely a save."
)


class ActionBar:
    def __init__(self, session: Session) -> None:
        self._session, self._book = session, Spellbook(session, self._choose, self.close)
        self.open: Group | None = None
        self._leaf, self._opened_at = 0, 0
        self._shows_reactions = False
        self._tiles: list[Choice] = []

    def close(self) -> bool:
        """Puts away a tray or a draft. Returns whether there was one."""
        selection, had = self._session.selection, self.is_busy
        self.open, self._leaf, self._shows_reactions = None, 0, False
        selection.cancel()
        return had

    @property
    def is_busy(self) -> bool:
        """With a tray, a panel or a draft."""
        return bool(self.open or self._shows_reactions or self._session.selection.draft)

    def toggle_reactions(self) -> None:
        opens = not self._shows_reactions
        self.close()
        self._shows_reactions, self._opened_at = opens, self._session.playback.version

    def turn_leaf(self, by: int = 1) -> None:
        self._leaf += by

    def pointed(self, name: str) -> Choice | None:
        """The choice behind a hotspot."""
        selection = self._session.selection
        offered = (selection.steps or selection.choices) if self._session.actor and name.startswith(CHOICE) else []
        return next((choice for choice in offered if CHOICE + choice.id == name), None)

    def key(self, name: str, key: int, backward: bool) -> None:
        selection = self._session.selection
        trays = {action: group for group, (_, _, action) in _TRAYS.items()}
        aiming = selection.draft and not selection.steps
        if name in trays:
            self._toggle(trays[name])
        elif name == "reactions":
            self.toggle_reactions()
        elif name == "inspiration":
            selection.toggle_inspiration()
        elif name == "next":
            (selection.step_level if aiming else self.turn_leaf)(-1 if backward else 1)
        elif key in DIGITS:
            number = DIGITS.index(key)
            if aiming:
                selection.set_level(number + 1)
            elif self.open == "spell":
                self._book.press(number)
            else:
                rows = leaf_of(self._rows(), self._leaf) or [self._row(choice) for choice in self._tiles]
                for row in rows[number : number + 1]:
                    row.press()

    def draw(self, page: Page, room: Rect) -> None:
        session, selection = self._session, self._session.selection
        if self._opened_at != session.playback.version:
            self.open, self._shows_reactions = None, False
        if self._shows_reactions and session.actor:
            draw_reactions(page, session, session.actor)
        if session.shown.turn.active not in session.viewers or session.over:
            self._spectate(page, room)
        elif selection.draft:
            draw_draft_bar(page, room, session, selection.draft)
            if selection.steps:
                draw_tray(page, "Ready", self._rows(), room, self._leaf, self.turn_leaf)
        else:
            self._draw_tiles(page, room)

    def draw_book(self, page: Page) -> None:
        """Last, since it covers the cards."""
        if self.open == "spell":
            self._book.draw(page, self._leaf, self.turn_leaf)

    def _draw_tiles(self, page: Page, room: Rect) -> None:
        selection, px = self._session.selection, page.frame.px
        places = max(2, room.w // px(_TIGHT)) - selection.can_inspire
        self._tiles = self._likeliest(places)
        trays = self._trays_beside(self._tiles)
        count = len(self._tiles) + len(trays) + selection.can_inspire
        step = min(px(_ROOMY), room.w // count)
        rects = (Rect(room.x + number * step, room.y, step - px(5), room.h) for number in range(count))
        for number, choice in enumerate(self._tiles):
            self._tile(page, next(rects), choice, "" if self.open else str((number + 1) % 10))
        handles = {group: self._handle(page, next(rects), group) for group in trays}
        if selection.can_inspire:
            rect = next(rects)
            state = page.state("inspiration", rect, selection.toggle_inspiration, Tip("Inspiration", _INSPIRATION))
            state = "selected" if selection.inspired else state
            page.surface.blit(
                buttons.tile(
                    rect.size, "Inspiration", "inspiration", keys.label("inspiration", page.settings), None, state
                ),
                rect,
            )
        if self.open and self.open != "spell":
            above = handles.get(self.open, room)
            draw_tray(page, _TRAYS[self.open][0], self._rows(), above, self._leaf, self.turn_leaf)

    def _likeliest(self, places: int) -> list[Choice]:
        selection, by_id = self._session.selection, {choice.id: choice for choice in self._session.selection.choices}
        attacks = self._group("attack")
        wanted = [
            *(by_id[key] for key in _URGENT if key in by_id),
            *filter(None, [selection.armed]),
            *attacks[:_FIRST_ATTACKS],
            *selection.favourites,
            *(choice for choice in selection.choices if choice.timely),
            *self._group("feature"),
            *self._group("object"),
            *(by_id[key] for key in _COMMON),
            *attacks,
        ]
        chosen: dict[str, Choice] = {}
        for choice in wanted:
            more = chosen | {choice.id: choice}
            if len(more) <= min(len(DIGITS), places - len(self._trays_beside(list(more.values())))):
                chosen = more
        # In a fixed order, with what comes and goes last, so that a digit keeps its meaning.
        tiles = [choice for choice in selection.choices if choice.id in chosen]
        return sorted(tiles, key=lambda c: (c.timely, not c.staple, c.group == "spell" and not c.staple))

    def _trays_beside(self, tiles: list[Choice]) -> list[Group]:
        ids = {choice.id for choice in tiles}
        needed = {c.group for c in self._session.selection.choices if c.id not in ids or c.group == "spell"}
        return [group for group in _TRAYS if group in needed]

    def _group(self, group: Group | None) -> list[Choice]:
        return [choice for choice in self._session.selection.choices if choice.group == group]

    def _rows(self) -> list[Row]:
        return [self._row(choice) for choice in self._session.selection.steps or self._group(self.open)]

    def _row(self, choice: Choice) -> Row:
        count, press = times_left(self._session.shown, choice.command.by, choice.grant), partial(self._choose, choice)
        cost = None if choice.id.endswith(":trigger") else _MARKS.get(choice.cost)
        return Row(CHOICE + choice.id, choice.name, choice_icon(choice), press, count, cost, bool(choice.refusal))

    def _choose(self, choice: Choice) -> None:
        if not choice.refusal:
            self.open, self._leaf = None, 0
        self._session.choose(choice)

    def _toggle(self, group: Group) -> None:
        opens = self.open != group and self._session.actor and self._group(group)
        self.close()
        self.open, self._opened_at = group if opens else None, self._session.playback.version

    def _tile(self, page: Page, rect: Rect, choice: Choice, hotkey: str) -> None:
        row, title = self._row(choice), f"{choice.name} · {COSTS[choice.cost].lower()}"
        tip = Tip(title, choice.refusal or "", palette.ENEMY if choice.refusal else palette.GOLD)
        state = page.state(row.name, rect, row.press, tip)
        state = "disabled" if choice.refusal else "selected" if choice == self._session.selection.armed else state
        page.surface.blit(
            buttons.tile(rect.size, _short(page, row.label, rect.w), row.icon, hotkey, row.cost, state, row.left), rect
        )

    def _handle(self, page: Page, rect: Rect, group: Group) -> Rect:
        shown, (label, icon_name, action) = self._session.shown, _TRAYS[group]
        letter, refusals = keys.label(action, page.settings), [choice.refusal for choice in self._group(group)]
        stocks = stocks_of(shown, shown.turn.active) if group == "spell" else []
        words = "\n".join(f"{stock.name}: {stock.left} of {stock.most}" for stock in stocks)
        tip = None if self.open else Tip(label, words or ", ".join(choice.name for choice in self._group(group)))
        if (spent := all(refusals)) and tip:
            tip = Tip(label, "\n".join(list(dict.fromkeys(filter(None, refusals)))[:3]), palette.ENEMY)
        state = page.state(f"tray:{group}", rect, partial(self._toggle, group), tip)
        state = "selected" if self.open == group else "disabled" if spent else state
        count = str(sum(stock.left for stock in stocks)) if stocks else ""
        page.surface.blit(buttons.tile(rect.size, label, icon_name, letter, None, state, count, opens=True), rect)
        return rect

    def _spectate(self, page: Page, room: Rect) -> None:
        session, frame = self._session, page.frame
        who = session.shown.turn.active
        if session.over:
            return
        name = "Something unseen" if who in session.shown.secrets else session.shown.name(who)
        runs = [text.Run(name, colour_of(session.shown, who), Face.BOLD), text.Run(" is taking its turn")]
        page.put(text.runs(runs, frame.font(20), room.w), midbottom=room.center)
        hint = (
            f"{session.shown.name(session.prompt.who)} must decide"
            if session.prompt
            else "Click or press a key to skip"
        )
        page.put(text.line(hint, frame.font(16), palette.SECONDARY), midtop=room.center)


def _short(page: Page, name: str, room: int) -> str:
    """A name too long for a tile's two lines keeps its heading, or its ends: "Move Mark". The tip has it whole."""
    words = name.split()
    fits = len(text.wrap(name, page.frame.font(15), room, Face.SEMIBOLD)) <= 2
    if not fits and ": " in name:
        return name.partition(": ")[0]
    return name if fits or len(words) < 3 else f"{words[0]} {words[-1]}"
