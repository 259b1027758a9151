"""The battle's board, with what a slide adds: the reach in question, total cover, and the trail of a move."""

from itertools import groupby

from pygame import Surface, Vector2

from game.geometry.squares import Space, squares_of
from game.model.commands import AttackCommand, Move
from game.model.events import Moved
from game.model.terrain import layer_of
from game.model.view import View
from game.preview.reach_map import level_of, reach_map
from game.rules.combat.opportunity_attacks import reaches, threatens, threats_to
from game.rules.combat.weapons import find_attack
from game.rules.creature.riding import steed_of
from game.rules.grid.board import board_of
from game.rules.grid.cover import cover
from game.rules.refusal import Refusal
from game.ui.board import strokes
from game.ui.board.board import Board
from game.ui.board.overlay import draw_cover_lines
from game.ui.board.paths import jump_arc
from game.ui.board.ranges import hatch, region
from game.ui.board.tokens import diameter
from game.ui.input.aiming import Preview
from game.ui.kit import palette
from game.ui.lessons.slides import Slide
from game.ui.playback.appearance import colour_of

_NEAR = 12
"""Squares within which a foe's reach is worth showing."""


class SlideBoard(Board):
    slide = Slide("")

    def draw_over(self, surface: Surface) -> None:
        """What a refusal leaves unplanned, and so undrawn."""
        slide, shown, side = self.slide, self._session.shown, self.camera.side
        attack, refused = slide.question, slide.preview.refusal
        if refused and isinstance(attack, AttackCommand) and len({attack.by, attack.target} & shown.bodies.keys()) == 2:
            finding = cover(shown, attack.by, attack.target)
            if finding.level == "total":
                draw_cover_lines(surface, self.camera, finding)
        if refused and slide.preview.square:
            at, arms = self.camera.middle(Space.at(slide.preview.square)), (Vector2(side, side), Vector2(side, -side))
            strokes.inked(surface, [((at - arm / 4, at + arm / 4), palette.RED) for arm in arms], side / 11)

    def _under_tokens(self, surface: Surface, preview: Preview) -> None:
        if self.slide.lines:
            self._draw_trails(surface)
        elif (question := self.slide.question) and question.by in self._session.shown.bodies:
            self._draw_reach(surface, question.by, preview)
        super()._under_tokens(surface, preview)

    def _draw_reach(self, surface: Surface, who: str, preview: Preview) -> None:
        shown, camera, attack = self._session.shown, self.camera, preview.attack
        question = self.slide.question
        if isinstance(question, Move) and not self._session.actor:
            level = level_of(shown, who, layer_of(question.elevation))
            foes = [threat.body.id for threat in threats_to(shown, steed_of(shown, who), _NEAR)]
            hatch(surface, camera, {square for foe in foes for square in reach_map(shown, foe, level)}, False)
        elif attack and attack.ranged:
            level, own = level_of(shown, who), shown.space(who)
            foes = [b.id for b in shown.bodies.values() if b.side != shown.side(who) and threatens(shown, b.id, own)]
            hatch(surface, camera, {square for foe in foes for square in reach_map(shown, foe, level)}, False)
        elif (
            isinstance(question, AttackCommand) and question.target in shown.bodies and self._uses_full_reach(question)
        ):
            # At the target's height, or the outline could hold a target that is out of reach.
            reach = reach_map(shown, who, level_of(shown, question.target, _aloft(shown, question.target)))
            if reach:
                region(surface, camera, reach | set(squares_of(shown.space(who))), colour_of(shown, who), 44)

    def _uses_full_reach(self, strike: AttackCommand) -> bool:
        """The squares that a creature threatens are those of its longest reach, and would misstate any other."""
        shown = self._session.shown
        try:
            attack = find_attack(shown, strike.by, strike.using)
        except Refusal:
            return False
        return not attack.range and attack.reach == max(reaches(shown, strike.by).values(), default=0)

    def _draw_trails(self, surface: Surface) -> None:
        """Where creatures came from, so that a move can still be read once it is over."""
        camera, moves = self.camera, [event for event in self.slide.events if isinstance(event, Moved)]
        for who in dict.fromkeys(move.who for move in moves):
            steps = [
                move
                for move in moves
                if move.who == who and move.start.square != move.end.square and move.how != "placed"
            ]
            lines = []
            for jumps, run in groupby(steps, lambda step: step.how == "jump"):
                leg = list(run)
                straight = [(camera.middle(step.start), camera.middle(step.end)) for step in leg]
                lines += jump_arc(camera, leg[0].start, leg[-1].end, len(leg)) if jumps else straight
            if not lines or lines[-1][0] == lines[-1][1]:
                continue
            start, end = lines[-1]
            way = (end - start).normalize()
            tip = end - way * diameter(camera, steps[-1].end) * 0.52
            lines[-1] = start, tip - way * camera.side / 7
            dashes = [(dash, palette.TEXT) for line in lines for dash in strokes.dashes(line, camera.side / 5)]
            strokes.inked(surface, dashes, camera.side / 22)
            strokes.dot(surface, lines[0][0], camera.side / 11, palette.TEXT)
            strokes.arrowhead(surface, tip, way, camera.side / 5, palette.TEXT)


def _aloft(view: View, who: str) -> int | None:
    space = view.space(who)
    return None if space.z == board_of(view.layout).ground_under(space) else space.z
