"""A power or a contest on the map: its area, and the odds on each creature that it reaches."""

from pygame import Surface, Vector2

from game.geometry.lines import UNIT
from game.geometry.squares import Space
from game.model.commands import Dismount
from game.preview.heights import span_text
from game.preview.pointer import spared_by
from game.rules.combat.target_odds import TargetOdds
from game.rules.d20.odds import percent
from game.text.power_cards import endangers
from game.ui.board import strokes
from game.ui.board.camera import Camera
from game.ui.board.labels import MapLabels
from game.ui.board.paths import label_fall
from game.ui.board.ranges import region
from game.ui.board.tokens import diameter, draw_ghost
from game.ui.input.aiming import Preview
from game.ui.kit import labels, palette
from game.ui.playback.appearance import cover_in, power_colour
from game.ui.playback.seats import seat_alone, seats_of
from game.ui.playback.shown_world import ShownWorld


def draw_template(surface: Surface, camera: Camera, shown: ShownWorld, preview: Preview) -> None:
    """Beneath the tokens."""
    power = preview.power
    if power and power.squares and power.use.power.aim != "square":
        region(surface, camera, set(power.squares), power_colour(power.use.power), 88)
        if spread := power.use.spread:
            strokes.dot(surface, camera.pixel(Vector2(spread.origin) / UNIT), camera.side / 10, palette.WHITE)
    for each in preview.targets:
        if landing := each.fall.end if each.fall else each.landing:
            _ghost(surface, camera, shown, each.target, landing)
    if (action := preview.action) and action.to and isinstance(action.command, Dismount):
        _ghost(surface, camera, shown, action.command.by, action.to)


def annotate(notes: MapLabels, camera: Camera, shown: ShownWorld, preview: Preview) -> None:
    power, pills = preview.power, {}
    for chances in [each.odds for each in preview.targets if power or preview.action]:
        who, friend = chances.target, bool(power and endangers(shown, power.use, chances.target))
        times = power.targets.count(who) if power and power.use.power.repeats and power.targets[1:] else 0
        words = ["Ally" * friend, f"×{times}" * bool(times), *_odds(chances)]
        if any(words):
            pill = labels.dark_pill(
                " · ".join(filter(None, words)), notes.size, palette.RED if friend else palette.SELECTION
            )
            pills[who] = pill
    for who in spared_by(shown, power) if power else ():
        pills[who] = labels.dark_pill("Spared", notes.size - 1, palette.ALLY)
    for who, pill in pills.items():
        stunt = preview.action and preview.action.thing and preview.square
        if stunt:
            notes.beside(pill, camera.middle(Space.at(stunt)), camera.side / 2)
        else:
            label_token(notes, camera, shown, who, pill, 0.06)
    label_falls(notes, camera, shown, preview)
    if power and (spread := power.use.spread) and (span := span_text(shown, spread)):
        pill = labels.signed("height", span, notes.size - 1, power_colour(power.use.power))
        middle = sum(map(Vector2, spread.squares), Vector2()) / len(spread.squares) + Vector2(0.5, 0.5)
        notes.beside(pill, camera.pixel(middle), camera.side * 0.3, camera.side)


def label_token(notes: MapLabels, camera: Camera, shown: ShownWorld, who: str, pill: Surface, gap: float) -> None:
    """`gap` is from the token's rim, in squares."""
    seat = seats_of(shown).get(who) or seat_alone(shown, who, shown.space(who))
    notes.beside(pill, camera.pixel(seat.middle), camera.side * (seat.size / 2 + gap))


def label_falls(notes: MapLabels, camera: Camera, shown: ShownWorld, preview: Preview) -> None:
    for each in preview.targets:
        if each.fall:
            label_fall(notes, camera, shown, each.target, each.fall)


def _odds(chances: TargetOdds) -> list[str]:
    test = chances.test
    if not test or not (test.against or chances.rival or test.tiered):
        return [percent(chances.chance)] * (chances.chance < 1)
    verb = " fails" if chances.resisted else " hit" if chances.attack else ""
    return [percent(chances.chance) + verb, cover_in(test)]


def _ghost(surface: Surface, camera: Camera, shown: ShownWorld, who: str, end: Space) -> None:
    start, there = camera.middle(shown.space(who)), camera.middle(end)
    if start != there:
        way = (there - start).normalize()
        tip = there - way * diameter(camera, end) * 0.3
        parts = strokes.dashes((start, tip - way * camera.side / 6), camera.side / 4)
        strokes.inked(surface, [(part, palette.VIOLET) for part in parts], camera.side / 18)
        draw_ghost(surface, camera, shown, who, end)
        strokes.arrowhead(surface, tip, way, camera.side / 4, palette.VIOLET)
