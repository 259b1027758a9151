"""The shipped skirmishes, the easiest first."""

import random
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect, Surface

from game.battle.battle import Battle
from game.content.catalog import Row, catalog, shipped_files
from game.content.rulesets import DEFAULT
from game.content.scenarios.reader import read_scenario
from game.content.scenarios.skirmish_maps import PARTY
from game.geometry.squares import Space
from game.model.creature import Identity, Stats
from game.model.dice import Roller
from game.text.objectives import briefing
from game.ui.board.fog import draw_fog
from game.ui.kit import labels, palette, panels, text, vector
from game.ui.kit.fonts import Face
from game.ui.kit.text import Run
from game.ui.playback.fogged_world import FoggedWorld
from game.ui.scene import Host, Scene
from game.ui.widgets.difficulty import difficulty_mark
from game.ui.widgets.listing import ScrollList
from game.ui.widgets.map_picture import MapPicture
from game.ui.widgets.menu import columns, draw_menu, draw_panel, main_button
from game.ui.widgets.page import Page
from game.ui.widgets.ruleset_choice import ruleset_choice

FIRST_BATTLE = "first-steps"


class _Survey(NamedTuple):
    battle: Battle
    """Not begun."""
    picture: MapPicture


def _survey(name: str) -> _Survey:
    scenario = read_scenario(shipped_files()[name])
    setting = scenario.setting
    return _Survey(Battle(setting, scenario.entities, Roller(0)), MapPicture(setting.ground, setting.picture))


class Skirmishes(Scene):
    first_focus = "skirmishes"

    def __init__(self, host: Host) -> None:
        self._host, self._rules, self._survey = host, DEFAULT, lru_cache(maxsize=3)(_survey)
        self._rows = sorted(catalog("scenarios"), key=lambda row: row["id"] != FIRST_BATTLE)
        self._list = ScrollList("skirmishes", 44, activate=lambda _: self._fight())
        self._list.selected = next((n for n, row in enumerate(self._rows) if not self._wins(row)), 0)

    def draw(self, page: Page) -> None:
        px, won = page.frame.px, sum(bool(self._wins(row)) for row in self._rows)
        body = draw_menu(page, "Skirmishes", self._host.back, f"{won} of {len(self._rows)} won")
        left, right = columns(body, px(14), 1, 1.85)
        names = [f"skirmish:{row['id']}" for row in self._rows]
        for number, place in self._list.rows(page, draw_panel(page, left), names):
            self._draw_row(page, place, self._rows[number], number == self._list.selected)
        row = self._rows[self._list.selected]
        inner = draw_panel(page, right, row["name"])
        if wins := self._wins(row):
            words = text.line("Won once" if wins == 1 else f"Won {wins} times", page.frame.font(17), palette.GREEN)
            page.put(words, midright=(inner.right - px(8), right.y + px(32)))
        foot = Rect(inner.x, inner.bottom - px(76), inner.w, px(76))
        survey = self._survey(row["id"])
        top = self._draw_facts(page, Rect(inner.x, inner.y, inner.w, foot.y - inner.y - px(10)), survey.battle)
        _draw_map(page, Rect(inner.x, inner.y, inner.w, top - inner.y - px(10)), survey)
        rules, fight = columns(foot, px(18), 3.2, 1)
        ruleset_choice(page, rules, self._rules, self._choose_rules)
        main_button(page, "fight", fight.inflate(0, -px(6)).move(0, -px(3)), self._fight, "Fight")

    def _draw_row(self, page: Page, rect: Rect, row: Row, selected: bool) -> None:
        px, font = page.frame.px, page.frame.font
        middle = rect.x + px(22), rect.centery
        if self._wins(row):
            page.put(_tick(px(24)), center=middle)
        else:
            page.put(panels.box((px(16), px(16)), palette.PANEL_DARK, palette.EDGE, px(16)), center=middle)
        if row["rating"]:
            mark = difficulty_mark(row["rating"], font(16))
        else:
            mark = text.line("Tutorial" if row["id"] == FIRST_BATTLE else "Not rated", font(16), palette.ALLY)
        right = page.put(mark, midright=(rect.right - px(10), rect.centery)).x
        ink, left = palette.SELECTION if selected else palette.TEXT, rect.x + px(44)
        page.put(
            text.shrunk(row["name"], font(18), ink, Face.SEMIBOLD, right - left - px(8)), midleft=(left, rect.centery)
        )

    def _draw_facts(self, page: Page, rect: Rect, battle: Battle) -> int:
        """From the bottom up. Returns their top."""
        px, font, y = page.frame.px, page.frame.font, rect.bottom
        for label, runs in reversed(_facts(battle)):
            words = text.runs(runs, font(16), rect.w - px(92), 2)
            band = Rect(rect.x, y - words.height - px(8), rect.w, words.height + px(8))
            page.surface.blit(panels.row(band.size, page.frame.scale), band)
            page.put(text.line(label, font(16), palette.GOLD, Face.BOLD), topleft=(band.x + px(12), band.y + px(4)))
            page.put(words, topleft=(band.x + px(82), band.y + px(4)))
            y = band.y - px(3)
        return y

    def _wins(self, row: Row) -> int:
        return self._host.settings.won.get(row["id"], 0)

    def _choose_rules(self, rules: str) -> None:
        self._rules = rules

    def _fight(self) -> None:
        scenario = read_scenario(shipped_files()[self._rows[self._list.selected]["id"]], self._rules)
        self._host.play(Battle.begin(scenario, random.randrange(10**9) if scenario.seed is None else scenario.seed))


def _facts(battle: Battle) -> list[tuple[str, list[Run]]]:
    setting, view, goal = battle.setting, battle.view, briefing(battle.view)
    everyone = [one for _, one in view.all(Identity)]
    foes = Counter(one.name.rstrip("0123456789 ") for one in everyone if one.side != PARTY)
    facts = [
        ("Idea", [Run(setting.idea or setting.text)]),
        ("Goal", [Run(f"{goal.title}. ", face=Face.SEMIBOLD), Run(goal.words, palette.SECONDARY)]),
        ("Party", [Run(" · ".join(one.name for one in everyone if one.side == PARTY))]),
        ("Foes", [Run(" · ".join(f"{name} ×{count}" if count > 1 else name for name, count in foes.items()))]),
    ]
    if setting.ground.fog_of_war:
        facts[-1] = ("Foes", [Run("Unknown. Under fog of war, you know only what your side sees and hears.")])
    if setting.undo != "free":
        facts.append(("Undo", [Run("Only until a die is rolled or a foe acts.")]))
    if rating := setting.rating:
        odds = f"The computer, playing your side by the {view.rules.name} rules, won {rating.wins} of {rating.battles}."
        facts.append(
            ("Rating", [Run(f"{rating.word.capitalize()}. ", face=Face.SEMIBOLD), Run(odds, palette.SECONDARY)])
        )
    return facts


@lru_cache(maxsize=2)
def _tick(side: int) -> Surface:
    stroke = [(side * x, side * y) for x, y in ((0.27, 0.53), (0.44, 0.69), (0.73, 0.35))]
    disc = vector.circle((side / 2, side / 2), side / 2, vector.style(palette.GREEN))
    return vector.draw((side, side), disc, vector.polyline(stroke, vector.style(None, palette.INK, side / 8)))


@lru_cache(maxsize=1)
def _first_glance(battle: Battle) -> FoggedWorld:
    return FoggedWorld.at_a_glance(battle.view, PARTY)


def _draw_map(page: Page, rect: Rect, survey: _Survey) -> None:
    view, picture = survey.battle.view, survey.picture
    picture.draw(page, rect)
    if view.layout.ground.fog_of_war:
        view = first = _first_glance(survey.battle)
        draw_fog(page.surface, picture.board.topleft, picture.side, first.survey)
    goal = briefing(view)
    places = [picture.rect(Space.at(square)) for square in goal.squares]
    for place in places:
        page.surface.blit(panels.ring(place.size, palette.GREEN, page.frame.scale * 0.7), place)
    for who, one in view.all(Identity):
        picture.stand(page, view.space(who), one, view.get(who, Stats), one.side == PARTY)
    if places and goal.label:
        label = labels.dark_pill(goal.label, page.frame.font(15), palette.GREEN)
        page.put(label, midbottom=places[0].unionall(places).midtop)
