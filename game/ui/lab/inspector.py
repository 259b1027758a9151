"""The bottom bar while arranging: everything about the selected creature that the DM can change."""

from functools import partial
from typing import Any

from pygame import Rect

from game.content.scenarios.skirmish_maps import FOES, PARTY
from game.lab import creature_edits, height_edits, settings_edits
from game.model.creature import Cover, Gear, Health, Identity, Stats
from game.model.spellcasting import Resources
from game.model.srd_terms import COVER_LEVELS, FEET, SIZES, title
from game.rules.creature.riding import mount_of
from game.rules.health import health_policy
from game.text.health import health_gauge
from game.ui.kit import buttons, palette, panels, text
from game.ui.kit.fonts import Face
from game.ui.lab import popups
from game.ui.lab.height_bar import draw_height_bar
from game.ui.lab.session import Workspace
from game.ui.lab.tools import HEIGHT
from game.ui.playback.appearance import conditions_of, token_of
from game.ui.widgets import forms
from game.ui.widgets.menu import columns
from game.ui.widgets.page import Page, Press, Tip

_SHARES = {
    "Side": 118, "Size": 156, "Speed": 116, "Elevation": 120, "Mount": 112, "Hit points": 144, "Weapon": 124,
    "Conditions": 114, "Granted cover": 122, "Inspiration": 110,
}  # fmt: skip
_COVERS = dict(zip(COVER_LEVELS, ("None", "Half", "3/4", "Total"), strict=True))


def draw_inspector(page: Page, workspace: Workspace) -> None:
    frame, px, bar, who = page.frame, page.frame.px, page.frame.bottom, workspace.selected
    page.surface.blit(panels.bar(bar.size, "bottom", frame.scale), bar)
    page.add("bottom", bar)
    if workspace.tool == HEIGHT:
        draw_height_bar(page, workspace)
        return
    if who is None:
        words = "Drag a creature in from the left." if workspace.editor.empty else "Click a creature to change it."
        page.put(text.line(words, frame.font(19), palette.SECONDARY), center=bar.center)
        return
    _draw_identity(page, workspace, who)
    row = Rect(px(272), bar.top + px(50), bar.w - px(272 + 14), px(36))
    places = dict(zip(_SHARES, columns(row, px(8), *_SHARES.values()), strict=True))
    for label, place in places.items():
        words = "Wounds" if label == "Hit points" and not health_policy(workspace.session.shown).rolls_damage else label
        caption = text.line(words, frame.font(16), palette.SECONDARY, Face.SEMIBOLD)
        page.put(caption, midbottom=(place.centerx, place.top - px(5)))
    _draw_fields(page, workspace, who, places)
    _draw_height(page, workspace, who, places["Elevation"], places["Mount"])


def _draw_height(page: Page, workspace: Workspace, who: str, elevation: Rect, saddle: Rect) -> None:
    shown = workspace.session.shown
    feet, lift = shown.space(who).z * FEET, partial(workspace.edit, height_edits.set_elevation, who)
    forms.stepper(page, "elevation", elevation, f"{feet} ft", partial(lift, feet - FEET), partial(lift, feet + FEET))
    middle = elevation.inflate(-2 * elevation.h, 0)
    page.add("elevation:type", middle, partial(popups.elevation, workspace, who), Tip("Type a number"))
    mount = mount_of(shown, who)
    name = shown.name(mount) if mount else "None"
    page.button("mount", saddle, partial(popups.mounts, workspace, who), name, main=bool(mount))


def _draw_identity(page: Page, workspace: Workspace, who: str) -> None:
    frame, px, shown, top = page.frame, page.frame.px, workspace.session.shown, page.frame.bottom.top
    page.put(token_of(shown, who, px(74), badges=True), center=(px(54), top + px(56)))
    name = Rect(px(104), top + px(14), px(156), px(32))
    hovered = page.add("name", name, partial(popups.rename, workspace, who), Tip("Rename"))
    ink = palette.SELECTION if hovered else palette.GOLD
    page.put(text.shrunk(shown.name(who), frame.font(23), ink, Face.HEADING, name.w), midleft=name.midleft)
    turn = Rect(name.x, top + px(50), px(114), px(36))
    tip = Tip("Give it the turn", "With all of its movement and actions.")
    active = shown.turn.active == who
    give = partial(workspace.edit, settings_edits.give_turn, who)
    page.button("give turn", turn, give, "Its turn" if active else "Give turn", tip, active)
    cross = Rect(turn.right + px(4), turn.y, px(36), px(36))
    state = page.state("remove", cross, partial(workspace.edit, creature_edits.remove, who), Tip("Remove · Delete"))
    page.surface.blit(buttons.dark_button(cross.size, "", "close", state, frame.scale), cross)


def _draw_fields(page: Page, workspace: Workspace, who: str, places: dict[str, Rect]) -> None:
    shown = workspace.session.shown
    stats, health, gear = shown.get(who, Stats), shown.get(who, Health), shown.get(who, Gear)

    def put(key: str, value: Any) -> None:
        workspace.edit(creature_edits.change, who, **{key: value})

    def step(key: str, value: int, allowed: bool = True) -> Press | None:
        return partial(put, key, value) if allowed else None

    sides = dict.fromkeys([PARTY, FOES, *(one.side for _, one in shown.all(Identity)), "others"])
    forms.cycle(page, "side", places["Side"], {s: title(s) for s in sides}, shown.side(who), partial(put, "side"))
    forms.cycle(page, "size", places["Size"], {s: title(s) for s in SIZES}, stats.size, partial(put, "size"))
    speed = stats.speed.walk
    slower, faster = step("speed", max(0, speed - FEET), speed > 0), step("speed", speed + FEET)
    forms.stepper(page, "speed", places["Speed"], f"{speed} ft", slower, faster)
    place, gauge = places["Hit points"], health_gauge(shown, who)[1]
    if health_policy(shown).rolls_damage:
        hp = health.hp
        forms.stepper(page, "hp", place, gauge.removesuffix(" HP"), step("hp", hp - 1, hp > 0), step("hp", hp + 1))
        middle = place.inflate(-2 * place.h, 0)
        page.add("hp:type", middle, partial(popups.hit_points, workspace, who), Tip("Type a number"))
    else:
        mend, wound = (partial(workspace.edit, change, who) for change in (creature_edits.heal, creature_edits.wound))
        up, borne = health.status == "up", gauge.removeprefix("Wounds ").removesuffix(" wound")
        forms.stepper(
            page, "wounds", place, borne, mend if any(health.wounds) or not up else None, wound if up else None
        )

    held = [weapon.name for weapon in gear.weapons if weapon.id in gear.holding]
    weapon = next(iter(held or [attack.name for attack in stats.attacks]), "Unarmed")
    page.button("weapon", places["Weapon"], partial(popups.weapons, workspace, who), weapon)
    names = [trait.name for trait in conditions_of(shown, who)]
    words = "None" if not names else names[0] + f" +{len(names) - 1}" * (len(names) > 1)
    page.button("conditions", places["Conditions"], partial(popups.conditions, workspace, who), words, main=bool(names))
    cover = shown.get(who, Cover).granted
    forms.cycle(page, "cover", places["Granted cover"], _COVERS, cover, partial(put, "cover"))
    inspired = shown.get(who, Resources).inspiration
    forms.toggle(page, "inspired", places["Inspiration"], inspired, partial(put, "inspiration"))
