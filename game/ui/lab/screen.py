"""The lab's screen: the battle screen, with tools around it and a bottom bar that edits."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import Event, Rect, Surface, Vector2

from game.geometry.squares import Space, centre
from game.lab import settings_edits
from game.model.commands import AttackCommand, CreatureCommand, Move
from game.model.terrain import Point
from game.ui import keys
from game.ui.battle_screen import BattleScreen, Exits
from game.ui.board.markers import Markers, draw_bracket
from game.ui.hud import hints
from game.ui.hud.bottom_bar import draw_bottom_bar
from game.ui.hud.column import RULE
from game.ui.hud.coordinates import draw_locator
from game.ui.hud.dialogs import draw_prompt
from game.ui.hud.top_bar import CREATURE
from game.ui.input.aiming import Preview, answer_to
from game.ui.kit import palette
from game.ui.lab import popups, queries, sidebar, strips
from game.ui.lab.board import LabBoard
from game.ui.lab.comparison import ComparisonPanel
from game.ui.lab.downtime import BetweenBattles
from game.ui.lab.edit_input import EditInput
from game.ui.lab.inspector import draw_inspector
from game.ui.lab.lenses import Lenses, Subject
from game.ui.lab.marks import draw_marks
from game.ui.lab.odds import Odds
from game.ui.lab.play_session import LabSession
from game.ui.lab.session import Workspace
from game.ui.lab.tools import ARRANGE, PLAY
from game.ui.lab.top_bar import LabTop, Switch
from game.ui.lessons.recorder import Recorder
from game.ui.playback.appearance import CHOICE
from game.ui.playback.seats import creature_at, handle_of
from game.ui.widgets.dialog import Button
from game.ui.widgets.memo import Memo
from game.ui.widgets.page import Page, Press, Tip
from game.ui.widgets.sheet import Sheet, card

_LEAST_LOG, _COMPARISON, _RECORDER, _EXERCISE = 130, 310, 56, 76
_FAR_OUT = -4
_COMPARE, _ODDS = "The same question under each ruleset.", "Let the computer play this board many times."
_FIRST_STEPS = (
    ("pick-up", "Drag creatures in from the left."),
    ("cover", "Pick a brush and paint walls, doors or rough ground."),
    ("d20", "Select a creature, then point at a square or a foe to ask."),
    ("load", "Drop a map, a picture or a stat block on the window."),
    ("undo", "Everything can be undone."),
)


class Ways(NamedTuple):
    """What the screen's buttons ask of the lab."""

    save: Press
    menu: Press
    present: Press
    more_creatures: Press
    stat_block: Press


class LabScreen(BattleScreen):
    session: LabSession
    board: LabBoard
    _top: LabTop

    def __init__(self, workspace: Workspace, ways: Ways) -> None:
        exits, top = (
            Exits(ways.save, ways.menu, ways.menu, ways.menu),
            LabTop(workspace, self._pick, ways.save, ways.menu),
        )
        super().__init__(workspace.session, exits, board=LabBoard(workspace.session), top=top)
        self._workspace, self._ways = workspace, ways
        self.lenses, self.odds, self.recorder = Lenses(), Odds(), Recorder(workspace.host, workspace.editor)
        self.arranging = EditInput(workspace, self.controls, self.camera, self.lenses, ways.save, ways.menu)
        self._comparison = ComparisonPanel(self._toggle_comparison, partial(workspace.edit, settings_edits.set_rules))
        self.comparing = False
        self.hint = ""
        """What to do about the file that was opened."""
        self.exercise = ""
        """What a lesson left to try. It has a strip of its own, since the card changes as the pointer moves."""
        self.question: CreatureCommand | None = None
        """What is being asked right now."""
        self._answer, self._help = Memo[Preview](), Memo[Surface]()

    def advance(self, seconds: float) -> bool:
        workspace = self._workspace
        changed = workspace.sync() | self.odds.advance(workspace.editor.revision) | self.lenses.working
        if self.session.playing:
            return super().advance(seconds) or changed
        changed |= bool(self.session.playback.floaters or self.camera.moving) | self.board.advance(seconds)
        self.session.playback.advance(seconds)
        return self.controls.steering.advance(seconds) or changed

    def handle(self, event: Event, page: Page) -> None:
        workspace = self._workspace
        used = (self.recorder.active and self.recorder.handle(event, page)) or self.arranging.shortcut(event)
        if not used and self.session.playing:
            super().handle(event, page)
            if workspace.tool.recruit:
                self.arranging.hold()
        elif not used:
            self.arranging.handle(event, page)
        workspace.sync()
        self.arranging.gestures.keep_up()

    def _compose(self, page: Page) -> None:
        workspace, session, px = self._workspace, self.session, page.frame.px
        workspace.sync()
        self.arranging.gestures.keep_up()
        exercise = "" if self.comparing or self.recorder.active else self.exercise
        under = px(_COMPARISON) * self.comparing + px(_RECORDER) * self.recorder.active + px(_EXERCISE) * bool(exercise)
        page.frame = frame = page.frame._replace(inset=(px(sidebar.WIDTH), px(strips.LENS_HEIGHT), under))
        self.board.keep_up(self.arranging.gestures.painting)
        if self.camera.frame(frame):
            self._centre()
        point = None if self._pointed else self.arranging.point(page)
        subject = self._subject(point)
        self.lenses.look(subject, workspace.editor.revision)
        if session.playing:
            self._draw_play(page)
        else:
            self._draw_arrangement(page, point)
        area = frame.map
        strips.frame_map(page)
        self.recorder.note(self.lenses.question or self.question)
        strips.draw_lens_strip(
            page, Rect(area.x, frame.middle.top, area.w, frame.inset[1]), self.lenses, not session.playing
        )
        if self.recorder.active:
            self.recorder.draw(page, Rect(area.bottomleft, (area.w, px(_RECORDER))))
        if exercise:
            place = Rect(area.x, area.bottom + px(4), area.w, px(_EXERCISE - 12))
            strips.draw_exercise(page, place, exercise, partial(setattr, self, "exercise", ""))
        if self.comparing:
            place = Rect(area.x, frame.middle.bottom - px(_COMPARISON), area.w, px(_COMPARISON - 8))
            self._comparison.draw(page, place, workspace.editor.state, subject, self.lenses.question or self.question)
            self._comparison.draw_aim(page, self.camera)
        sidebar.draw_sidebar(page, workspace, self._ways.more_creatures, self._ways.stat_block)
        self._top.switches = self._switches()
        self._top.draw(page)
        self._draw_column(page)
        self._draw_offer(page)
        self._dialog = draw_prompt(page, self.camera, session, session.prompt) if session.prompt else None
        if session.playing:
            room = draw_bottom_bar(page, session, self.preview.route, self._actions.toggle_reactions)
            self._actions.draw(page, room)
            self._actions.draw_book(page)
        else:
            draw_inspector(page, workspace)

    def _centre(self) -> None:
        """On a map that does not fit, as much of the question as can be seen."""
        workspace, camera = self._workspace, self.camera
        if self.comparing:
            camera.zoom(_FAR_OUT, camera.view.center)
        named = (
            (workspace.pinned.by, getattr(workspace.pinned, "target", workspace.pinned.by))
            if workspace.pinned
            else (workspace.selected,)
        )
        if middles := [Vector2(centre(self.session.shown.space(who))) for who in named if who]:
            x, y = Vector2(camera.view.center) - camera.pixel(sum(middles, Vector2()) / len(middles))
            camera.pan((x, y))

    def _subject(self, point: Point | None) -> Subject:
        """A creature that is dragged onto the board, or past the selected one, is what the lenses follow."""
        workspace, shown, carried = self._workspace, self.session.shown, self.arranging.gestures.carried
        who = shown.turn.active if self.session.playing else carried.who if carried else workspace.selected
        target = creature_at(shown, point) if point and not carried else None
        pinned = None if self.session.playing else workspace.pinned
        if isinstance(pinned, AttackCommand):
            who, target, point = pinned.by, pinned.target, point or handle_of(shown, pinned.target)
        elif isinstance(pinned, Move) and pinned.to:
            who, point = pinned.by, centre(Space.at(pinned.to)) if self.comparing or not point else point
        who = who if who in shown.bodies else None
        return Subject(shown, who or "", target if target and target != who else "", point, self.lenses.height)

    def _draw_play(self, page: Page) -> None:
        session, spot = self.session, self._spot(page)
        session.spot, self.question = spot, None
        self.preview = self._asked(spot)
        if self.preview.orders:
            self.question = self.preview.orders[-1].command
        self._draw_map(page, spot)

    def _draw_hint(self, page: Page) -> None:
        if self.session.over:
            strips.draw_hint(page, "The battle is over. Undo, or go back to Arrange.")
        elif self.session.actor and not self._actions.open:
            hints.draw_hints(page, self.session.shown, self.session.selection, None, False)

    def _draw_arrangement(self, page: Page, point: Point | None) -> None:
        workspace, shown, gestures = self._workspace, self.session.shown, self.arranging.gestures
        square = (int(point[0]), int(point[1])) if point else None
        asks = workspace.tool == ARRANGE and not gestures.carried
        self.question = question = workspace.pinned or (self.arranging.question_at(point) if asks else None)
        if question:
            self.preview = self._answer.get((shown, question), lambda: answer_to(shown, question))
        else:
            pointed = creature_at(shown, point) if point and asks else None
            self.preview = Preview(creature=gestures.carried.who if gestures.carried else pointed or workspace.selected)
        self.markers = Markers()
        hushed = self.lenses.active and not workspace.pinned
        self._draw_board(page, Preview(creature=self.preview.creature) if hushed else self.preview)
        draw_marks(page, self.camera, workspace, gestures, point)
        if square:
            if self.controls.cursor.point:
                draw_bracket(page.surface, self.camera, Space.at(square), palette.WHITE)
            draw_locator(page, shown, square, self.board.changes.get(square))
        if (elevation := self.lenses.height.elevation) is not None:
            hints.draw_height(page, elevation)
        elif not workspace.pinned and not self.lenses.active:
            pins = f"Right-click or {keys.label('pin', page.settings)} pins this, to play, save or compare it."
            strips.draw_hint(page, pins if question else workspace.tool.how)

    def _draw_board(self, page: Page, preview: Preview) -> None:
        def under(surface: Surface) -> None:
            self.odds.draw_under(surface, self.camera)
            self.lenses.draw_under(surface, self.camera)

        if self.session.shown.turn.order:
            self.board.draw(page.surface, page.frame, preview, self.markers, under=under)
        else:
            self.board.draw_empty(page.surface, page.frame)
        self.lenses.draw_over(page, self.camera, preview.attack, self.board.written)
        if self.lenses.working:
            strips.draw_hint(page, "The ringed squares are still being worked out.")

    def _draw_column(self, page: Page) -> None:
        frame, column, playing = page.frame, page.frame.column, self.session.playing
        asked = self.question or self.session.prompt or self.preview.refusal
        idle = not asked and not self._pointed.startswith((CHOICE, CREATURE, RULE))
        if self._column.pinned:
            self._column.draw(page, self.preview, self._pointed, with_hints=False)
        elif self.odds.shown:
            self._draw_log(page, self.odds.draw_card(page, column, self._workspace).bottom)
        elif self.lenses.active and (idle or not playing):
            self._draw_log(page, self.lenses.draw_card(page, column).bottom)
        elif not self.session.shown.turn.order or (self.hint and idle):
            picture = self._help.get((frame, self.hint), lambda: card(frame, column.w, column.h, self._write_help))
            page.add("card", rect := page.put(picture, topleft=column.topleft))
            if self.hint:
                close = Rect(rect.right - frame.px(48), rect.y + frame.px(14), frame.px(30), frame.px(30))
                page.icon_button("close", close, partial(setattr, self, "hint", ""), Tip("Put it away"))
            self._draw_log(page, rect.bottom)
        else:
            spot = self._spot(page) if playing else None
            self._column.draw(page, self.preview, self._pointed, False, spot.square if spot else None)

    def _draw_log(self, page: Page, below: int) -> None:
        column, top = page.frame.column, below + page.frame.px(8)
        if column.bottom - top >= page.frame.px(_LEAST_LOG):
            self._column.log.draw(page, Rect(column.x, top, column.w, column.bottom - top))

    def _write_help(self, sheet: Sheet) -> None:
        sheet.gap(4)
        sheet.centred(sheet.title("This board" if self.hint else "The lab", 24, sheet.inner))
        sheet.divider()
        sheet.say(self.hint, size=17, most=14)
        for mark, words in () if self.hint else _FIRST_STEPS:
            sheet.row(mark, words, colour=palette.GOLD)

    def _draw_offer(self, page: Page) -> None:
        workspace, session, shown = self._workspace, self.session, self.session.shown
        ways: Sequence[Button]
        if refused := session.refused:
            who, words, colour = shown.turn.active, refused.reason, palette.ENEMY
            ways = Button("Overrule", refused.overrule, "V"), Button("Let it be", session.let_stand, "Esc")
        elif (pinned := workspace.pinned) and not session.playing and not self.comparing:
            who, words, colour = pinned.by, queries.worded(shown, pinned), palette.GOLD
            if self.lenses.active or self.odds.shown:
                # Their cards take the place of the answer's.
                words += queries.in_brief(shown, self.preview)
            ways = (
                Button("Play it", partial(workspace.play, pinned), "Space"),
                Button("Unpin", partial(workspace.pin, None), "Esc"),
            )
        else:
            return
        low = self.camera.middle(shown.space(who)).y > page.frame.map.bottom - page.frame.map.h / 3
        strips.draw_offer(page, words, colour, ways, at_top=low)

    def _switches(self) -> list[Switch]:
        workspace = self._workspace
        forced = workspace.editor.state.forced
        faces = " ".join(map(str, forced.d20 + forced.dice))
        return [
            Switch("Options", lambda: workspace.host.push(popups.Options(workspace)), "Every switch of the ruleset."),
            Switch(
                "Dice",
                partial(popups.dice, workspace),
                f"Forced: {faces}" if faces else "Force the next dice.",
                bool(faces),
            ),
            Switch("Compare", self._toggle_comparison, "" if self.comparing else _COMPARE, self.comparing),
            Switch("Odds", self._toggle_odds, "" if self.odds.shown else _ODDS, self.odds.shown),
            Switch(
                "Time", partial(BetweenBattles.open, workspace), "Between battles: travel, rest, armour, first aid."
            ),
            Switch(
                "See as",
                partial(popups.eyes, workspace),
                "The board as one creature or one side sees it.",
                bool(self.session.playback.eyes),
            ),
            Switch("Present", self._ways.present, "Large type and no tools, for the table."),
        ]

    def _toggle_comparison(self) -> None:
        self.comparing = not self.comparing

    def _toggle_odds(self) -> None:
        (self.odds.close if self.odds.shown else self._start_odds)()

    def _start_odds(self) -> None:
        self.odds.start(self._workspace.editor)

    def _pick(self, who: str) -> None:
        """From the order of play."""
        if self._workspace.tool != PLAY:
            self._workspace.select(who)
        self._look_at(who)
