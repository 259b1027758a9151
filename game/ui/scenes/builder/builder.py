"""The builder's screen: a side on either hand, the map between them, and the terms of battle below it."""

import random
from functools import cache, partial
from pathlib import Path

import pygame
from pygame import Event, Rect

from game.ai.player import LEVELS
from game.battle.battle import Battle
from game.content.maps.reader import is_map, is_picture
from game.content.scenarios.random_encounters import DIFFICULTIES
from game.content.scenarios.skirmish_draft import HIGHEST_LEVEL, SkirmishDraft
from game.content.scenarios.skirmish_maps import FOES, PARTY, read_skirmish_map, shipped_maps
from game.model.errors import BadInput
from game.model.srd_terms import title
from game.ui import menus
from game.ui.kit import palette, text
from game.ui.scene import Host, Scene
from game.ui.scenes.builder.deployment import Deployment
from game.ui.scenes.builder.session import Workspace
from game.ui.scenes.builder.side_panel import SidePanel
from game.ui.widgets import forms
from game.ui.widgets.difficulty import difficulty_mark
from game.ui.widgets.field import TextField
from game.ui.widgets.menu import columns, draw_menu, draw_panel, main_button
from game.ui.widgets.page import Page, Press, Tip
from game.ui.widgets.ruleset_choice import ruleset_choice

_SEEDS = 100_000
_FIRST_MAP = "gatehouse"
_ESTIMATE = Tip(
    "An estimate", "From levels and challenge ratings alone. The map, the deployment and the rules count too."
)


class Builder(Scene):
    first_focus = "map"

    def __init__(self, host: Host, seed: int | None = None) -> None:
        seed = random.randrange(_SEEDS) if seed is None else seed
        self._host, self._read = host, cache(read_skirmish_map)
        self._maps = {path: title(name) for name, path in shipped_maps().items()}
        self._editor = Workspace(host, SkirmishDraft.usual(self._read(shipped_maps()[_FIRST_MAP]), seed))
        self.deploying = Deployment(self._editor)
        self._party, self._foes = SidePanel(self._editor, PARTY), SidePanel(self._editor, FOES)
        self._difficulty = "fair"
        self._settled = self.skirmish
        """As it was at first, or when last fought."""
        self._seed = TextField("seed", str(seed), "Seed", 9, submit=lambda: self._draw_band(self._difficulty))

    @property
    def skirmish(self) -> SkirmishDraft:
        return self._editor.skirmish

    def handle(self, event: Event, page: Page) -> bool:
        if event.type == pygame.DROPFILE and is_map(path := Path(event.file)) and not is_picture(path):
            self._read.cache_clear()
            if self._editor.change(lambda skirmish: skirmish.on(self._read(path))):
                self._maps[path] = self.skirmish.site.name
            return True
        return self.deploying.handle(event, page)

    def leave(self, then: Press) -> None:
        if self.skirmish == self._settled:
            then()
        else:
            menus.confirm(
                self._host, "Leave the builder?", "This skirmish has not been fought, and is not kept.", "Leave", then
            )

    def draw(self, page: Page) -> None:
        px = page.frame.px
        body = draw_menu(page, "Skirmish builder", self._host.back, self.deploying.hint)
        left, middle, right = columns(body, px(12), 1, 2.06, 1)
        self._draw_party(page, left)
        self._draw_map(page, Rect(middle.topleft, (middle.w, middle.h - px(128))))
        self._draw_foes(page, Rect(right.topleft, (right.w, right.h - px(128))))
        terms = draw_panel(page, Rect(middle.x, middle.bottom - px(118), middle.w, px(118)))
        ruleset_choice(page, terms.move(0, -px(4)), self.skirmish.rules, self._editor.choose_rules)
        self._draw_start(page, Rect(right.x, right.bottom - px(118), right.w, px(118)))

    def _draw_party(self, page: Page, rect: Rect) -> None:
        px, editor, level = page.frame.px, self._editor, self.skirmish.level
        inner = draw_panel(page, Rect(rect.topleft, (rect.w, rect.h - px(128))), "Party")
        self._party.draw(page, Rect(inner.topleft, (inner.w, inner.h - px(54))))
        place = forms.labelled(
            page, Rect(inner.x, inner.bottom - px(46), inner.w, px(46)), "Heroes' level", control=130
        )
        levels = {number: str(number) for number in range(1, HIGHEST_LEVEL + 1)}
        forms.cycle(page, "level", place, levels, level, lambda n: editor.change(lambda skirmish: skirmish.at_level(n)))
        inner = draw_panel(page, Rect(rect.x, rect.bottom - px(118), rect.w, px(118))).move(0, -px(4))
        skills = {str(each): title(each) for each in LEVELS}
        forms.segmented(page, "ai", Rect(inner.topleft, (inner.w, px(38))), skills, self.skirmish.ai, editor.choose_ai)
        words = text.paragraph("How well the computer plays.", page.frame.font(15), inner.w, palette.SECONDARY)
        page.put(words, topleft=(inner.x + px(2), inner.y + px(43)))

    def _draw_map(self, page: Page, rect: Rect) -> None:
        px, inner = page.frame.px, draw_panel(page, rect)
        choice, fog, regroup = columns(Rect(inner.topleft, (inner.w, px(38))), px(10), 2.4, 1.1, 1)
        forms.cycle(page, "map", choice, self._maps, self.skirmish.site.path, self._go_to)
        tip = Tip("Fog of war", "Each side knows only what its creatures see and hear.")
        fogged = self.skirmish.fogged
        page.button("fog", fog, self._editor.switch_fog, f"Fog: {'on' if fogged else 'off'}", tip, fogged)
        tip = Tip("Regroup", "Puts everyone back in their start zone.")
        page.button("regroup", regroup, partial(self._editor.change, SkirmishDraft.regrouped), "Regroup", tip)
        self.deploying.draw(page, Rect(inner.x, inner.y + px(48), inner.w, inner.h - px(48)))

    def _draw_foes(self, page: Page, rect: Rect) -> None:
        px, inner = page.frame.px, draw_panel(page, rect, self.skirmish.band or "Foes")
        self._foes.draw(page, Rect(inner.topleft, (inner.w, inner.h - px(110))))
        row = Rect(inner.x, inner.bottom - px(80), inner.w, px(36))
        words = text.line("Or a random band, from a seed", page.frame.font(15), palette.SECONDARY)
        page.put(words, bottomleft=(row.x + px(2), row.y - px(3)))
        options = {word: title(word) for word in DIFFICULTIES}
        forms.segmented(page, "band", row, options, self._difficulty, self._draw_band)
        seed, roll = columns(row.move(0, px(44)), px(6), 1, 1)
        self._seed.draw(page, seed)
        page.button("roll", roll, self._roll, "New band")

    def _draw_start(self, page: Page, rect: Rect) -> None:
        px, lacking = page.frame.px, self.skirmish.lacking
        if not lacking:
            words = text.line("Looks", page.frame.font(18), palette.SECONDARY)
            mark = difficulty_mark(self.skirmish.difficulty, page.frame.font(20))
            place = page.put(mark, center=(rect.centerx + words.width // 2 + px(10), rect.y + px(20)))
            page.put(words, midright=(place.x - px(10), place.centery))
            page.add("estimate", place, tip=_ESTIMATE)
        button = Rect(rect.x, rect.bottom - px(72), rect.w, px(72))
        why = Tip(f"Add someone to the {lacking}") if lacking else None
        main_button(page, "fight", button, None if lacking else self._fight, "Fight", why)

    def _go_to(self, path: Path) -> None:
        self._editor.change(lambda skirmish: skirmish.on(self._read(path)))

    def _roll(self) -> None:
        self._seed.offer(str(random.randrange(_SEEDS)))
        self._draw_band(self._difficulty)

    def _draw_band(self, difficulty: str) -> None:
        seed = self._seed.value.strip()
        if not seed.isdecimal():
            self._host.tell("A seed is a whole number.")
        elif self._editor.change(lambda skirmish: skirmish.against_band(difficulty, int(seed))):
            self._difficulty = difficulty

    def _fight(self) -> None:
        try:
            self._host.play(Battle.begin(self.skirmish.scenario(), random.randrange(_SEEDS)))
            self._settled = self.skirmish
        except BadInput as error:
            self._host.tell(str(error))
