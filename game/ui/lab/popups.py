"""Small forms that open over the lab: weapons, conditions, dice, options, names and numbers."""

import math
import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Literal, NamedTuple, get_args, get_origin, get_type_hints

import pygame
from pygame import Rect

from game.content.creatures.srd import equipment
from game.lab import creature_edits, height_edits, settings_edits, terrain_edits
from game.lab.footing import mounts_for
from game.lab.timeline import Edit
from game.model import limits
from game.model.creature import Gear, Health, Stats
from game.model.errors import BadInput
from game.model.ruleset import Ruleset
from game.model.srd_terms import CONDITIONS, FEET, title
from game.rules.creature.riding import mount_of
from game.ui.kit import palette, text
from game.ui.lab.play_session import Eyes
from game.ui.lab.session import Workspace
from game.ui.playback.appearance import conditions_of
from game.ui.scene import Host, Scene
from game.ui.widgets import forms
from game.ui.widgets.field import TextField
from game.ui.widgets.menu import columns, draw_panel, main_button
from game.ui.widgets.page import VEIL, Page, Press

_MOST_EYES = 36


class Popup(Scene):
    """A panel over the scene that opened it. A click outside closes it."""

    def __init__(self, host: Host, heading: str) -> None:
        self._host, self._heading, self._under = host, heading, host.scenes[-1]

    def _panel(self, page: Page, width: int, height: int) -> Rect:
        mouse, page.mouse, px = page.mouse, None, page.frame.px
        self._under.draw(page)
        page.mouse = mouse
        page.hotspots.clear()
        page.surface.fill((150, 146, 160), special_flags=pygame.BLEND_RGB_MULT)
        page.add(VEIL, page.surface.get_rect(), self._host.back, stop=False)
        rect = Rect(0, 0, px(width), px(height + 88))
        rect.center = page.surface.get_rect().center
        page.add("popup", rect)
        return draw_panel(page, rect, self._heading)


class Pick(NamedTuple):
    label: str
    on: bool
    press: Press


class Picks(Popup):
    def __init__(self, host: Host, heading: str, across: int, picks: Callable[[], Sequence[Pick]]) -> None:
        super().__init__(host, heading)
        self._across, self._picks = across, picks
        self.first_focus = next((pick.label for pick in picks() if pick.on), "")

    def draw(self, page: Page) -> None:
        picks, px = self._picks(), page.frame.px
        room = self._panel(page, 190 * self._across + 44, 42 * math.ceil(len(picks) / self._across) + 52)
        places = columns(Rect(room.topleft, (room.w, px(38))), px(6), *[1] * self._across)
        for number, (label, on, press) in enumerate(picks):
            place = places[number % self._across].move(0, number // self._across * px(42))
            page.button(label, place, press, label, main=on)
            if on:
                page.surface.fill(palette.SELECTION, (place.centerx - px(12), place.bottom - px(6), px(24), px(2)))
        _done(page, room, self._host.back, "Done")


class Form(Popup):
    def __init__(
        self, host: Host, heading: str, note: str, fields: dict[str, str], take: Callable[..., object]
    ) -> None:
        """`take` gets what was typed in each field. If it raises BadInput the form stays, and says why."""
        super().__init__(host, heading)
        self._note, self._take, self._error = note, take, ""
        self._fields = [TextField(name, value, limit=80, submit=self._submit) for name, value in fields.items()]

    def draw(self, page: Page) -> None:
        frame, px = page.frame, page.frame.px
        room = self._panel(page, 600, 54 * len(self._fields) + 124)
        for number, field in enumerate(self._fields):
            field.draw(
                page, forms.labelled(page, Rect(room.x, room.y + px(54) * number, room.w, px(48)), field.name, "", 340)
            )
        ink = palette.ENEMY if self._error else palette.SECONDARY
        words = text.paragraph(self._error or self._note, frame.font(16), room.w, ink, max_lines=3, align="centre")
        page.put(words, center=(room.centerx, room.bottom - px(86)))
        _done(page, room, self._submit, "OK")
        page.button("cancel", Rect(room.x, room.bottom - px(42), px(120), px(42)), self._host.back, "Cancel")

    def _submit(self) -> None:
        try:
            self._take(*(field.value for field in self._fields))
        except BadInput as error:
            self._error = str(error)
        else:
            self._host.back()


class Options(Popup):
    """Every value of the ruleset that is a switch or a choice of words."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace.host, "Options")
        self._workspace, hints = workspace, get_type_hints(Ruleset)
        self._kinds = {key: kind for key, kind in hints.items() if kind is bool or get_origin(kind) is Literal}

    def draw(self, page: Page) -> None:
        px, down = page.frame.px, math.ceil(len(self._kinds) / 3)
        room = self._panel(page, 1380, 50 * down + 52)
        places = columns(Rect(room.topleft, (room.w, px(46))), px(8), 1, 1, 1)
        for number, (key, kind) in enumerate(self._kinds.items()):
            row, label = places[number // down].move(0, number % down * px(50)), title(key.replace("_", "-"))
            value, change = (
                getattr(self._workspace.editor.view.rules, key),
                partial(self._workspace.edit, settings_edits.set_option, key),
            )
            if kind is bool:
                forms.toggle(page, key, forms.labelled(page, row, label, control=104), value, change)
            else:
                words = {each: title(each).replace(" dc", " DC") for each in get_args(kind)}
                forms.cycle(page, key, forms.labelled(page, row, label, control=250), words, value, change)
        _done(page, room, self._host.back, "Done")


def weapons(workspace: Workspace, who: str) -> None:
    def wield(weapon: str) -> None:
        workspace.host.back()
        workspace.edit(creature_edits.wield, who, weapon)

    gear = workspace.editor.view.get(who, Gear)
    names = {key: weapon.name for key, weapon in equipment.weapons().items()} | {w.id: w.name for w in gear.weapons}
    picks = sorted(Pick(name, key in gear.holding, partial(wield, key)) for key, name in names.items())
    workspace.host.push(Picks(workspace.host, f"{workspace.editor.view.name(who)}’s weapon", 5, lambda: picks))


def conditions(workspace: Workspace, who: str) -> None:
    def picks() -> list[Pick]:
        has = {trait.id for trait in conditions_of(workspace.session.shown, who)}
        change = partial(workspace.edit, creature_edits.set_condition, who)
        return [Pick(title(name), name in has, partial(change, name, name not in has)) for name in CONDITIONS]

    workspace.host.push(Picks(workspace.host, f"{workspace.editor.view.name(who)}’s conditions", 3, picks))


def eyes(workspace: Workspace) -> None:
    def look_through(chosen: Eyes | None) -> None:
        workspace.host.back()
        workspace.look_through(chosen)

    view, now = workspace.editor.view, workspace.session.playback.eyes
    ways: dict[str, Eyes | None] = {"The DM": None}
    ways |= {f"The {side}": Eyes(side) for side in dict.fromkeys(body.side for body in view.bodies.values())}
    # The selected creature comes first, so that it is offered however many there are.
    bodies = sorted(view.bodies.values(), key=lambda body: body.id != workspace.selected)[:_MOST_EYES]
    ways |= {view.name(body.id): Eyes(body.side, body.id) for body in bodies}
    picks = [Pick(label, chosen == now, partial(look_through, chosen)) for label, chosen in ways.items()]
    workspace.host.push(Picks(workspace.host, "See the board as", 4, lambda: picks))


def dice(workspace: Workspace) -> None:
    def force(d20: str, others: str) -> None:
        _edit(workspace, settings_edits.force, d20=numbers(d20, "a d20", 1, 20), dice=numbers(others, "a die", 1, 100))

    forced = workspace.editor.state.forced
    fields = {"d20s": " ".join(map(str, forced.d20)), "Other dice": " ".join(map(str, forced.dice))}
    note = (
        "Faces in the order rolled, such as “20, 3”. Each waits until a die takes it. Leave both empty for fair dice."
    )
    workspace.host.push(Form(workspace.host, "Force the next dice", note, fields, force))


def hit_points(workspace: Workspace, who: str) -> None:
    def change(hp: str, most: str) -> None:
        now, top = number(hp, "hit points", 0, 100_000), number(most, "the maximum", 1, 100_000)
        now = min(now, top) if now == health.hp else now
        _edit(workspace, creature_edits.change, who, hp=now, max_hp=max(top, now))

    view = workspace.editor.view
    health = view.get(who, Health)
    fields = {"Hit points": str(health.hp), "Maximum": str(view.get(who, Stats).max_hp)}
    workspace.host.push(Form(workspace.host, view.name(who), "Hit points above the maximum raise it.", fields, change))


def mounts(workspace: Workspace, who: str) -> None:
    def seat(mount: str | None) -> None:
        workspace.host.back()
        workspace.edit(height_edits.set_mount, who, mount)

    view = workspace.editor.view
    if not (found := mounts_for(view, who)):
        workspace.host.tell(f"{view.name(who)} has nothing to ride. A mount is a larger creature of its own side.")
        return
    names = {None: "None"} | {mount: view.name(mount) for mount in found}
    picks = [Pick(name, mount == mount_of(view, who), partial(seat, mount)) for mount, name in names.items()]
    workspace.host.push(Picks(workspace.host, f"{view.name(who)}’s mount", max(3, len(picks) // 12), lambda: picks))


def elevation(workspace: Workspace, who: str) -> None:
    view, lift = workspace.editor.view, partial(_edit, workspace, height_edits.set_elevation, who)
    _ask_height(workspace, f"{view.name(who)}’s elevation", view.space(who).z * FEET, lift)


def level(workspace: Workspace) -> None:
    _ask_height(workspace, "Set the ground to", workspace.level, workspace.shape_to)


def ceiling(workspace: Workspace) -> None:
    top, roof = workspace.editor.state.ground.top * FEET, partial(_edit, workspace, height_edits.set_ceiling)
    _ask_height(workspace, "The ceiling", top, roof, limits.HIGHEST_CEILING)


def _ask_height(
    workspace: Workspace, heading: str, feet: int, take: Callable[[int], None], most: int = limits.HIGHEST_FEET
) -> None:
    def read(typed: str) -> None:
        wanted = number(typed.strip().lower().removesuffix("ft"), "a height", limits.LOWEST_FEET, most)
        if wanted % FEET:
            raise BadInput(f"Heights go in steps of {FEET} ft.")
        take(wanted)

    workspace.host.push(
        Form(workspace.host, heading, f"In steps of {FEET} ft, counted from 0.", {"Feet": str(feet)}, read)
    )


def rename(workspace: Workspace, who: str) -> None:
    def change(name: str) -> None:
        _edit(workspace, creature_edits.change, who, name=_words(name))

    workspace.host.push(Form(workspace.host, "Rename", "", {"Name": workspace.editor.view.name(who)}, change))


def board(workspace: Workspace) -> None:
    def change(name: str, across: str, down: str) -> None:
        size, name = [number(each, "a side", 1, limits.SQUARES_A_SIDE) for each in (across, down)], _words(name)
        if size != [ground.width, ground.height]:
            _edit(workspace, terrain_edits.resize, *size)
        if name != workspace.editor.setting.title:
            _edit(workspace, settings_edits.retitle, name)

    ground = workspace.editor.setting.ground
    fields = {
        "Title": workspace.editor.setting.title,
        "Squares across": str(ground.width),
        "Squares down": str(ground.height),
    }
    workspace.host.push(
        Form(workspace.host, "Title and size", "The board grows at its right and bottom.", fields, change)
    )


def numbers(typed: str, what: str, least: int, most: int) -> tuple[int, ...]:
    return tuple(number(word, what, least, most) for word in typed.replace(",", " ").split())


def number(typed: str, what: str, least: int, most: int) -> int:
    if not re.fullmatch(r"\s*-?\d{1,9}\s*", typed) or not least <= int(typed) <= most:
        raise BadInput(f"“{typed.strip()}” will not do for {what}: type a whole number from {least} to {most:,}.")
    return int(typed)


def _words(typed: str) -> str:
    if not typed.strip():
        raise BadInput("Type a name.")
    return typed.strip()


def _edit(workspace: Workspace, change: Edit, *arguments: object, **keys: Any) -> None:
    """A form shows a refusal itself."""
    if refusal := workspace.editor.edit(change, *arguments, **keys):
        raise BadInput(refusal.reason)
    workspace.sync()


def _done(page: Page, room: Rect, press: Press, label: str) -> None:
    place = Rect(0, 0, page.frame.px(180), page.frame.px(42))
    place.midbottom = room.midbottom
    main_button(page, label, place, press, label)
