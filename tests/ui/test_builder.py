import pygame
import pytest
from pygame import Event

from game.content.catalog import catalog
from game.content.io.files import MAPS
from game.geometry.squares import Space
from game.model.creature import Identity, Stats
from game.ui.scenes.builder import Builder
from game.ui.scenes.skirmishes import Skirmishes
from tests.ui.driver import Player


@pytest.fixture
def player():
    return Player(size=(1280, 720))


@pytest.fixture
def builder(player):
    return player.push(Builder, 7)


def mouse(player, kind, square):
    at = player.scene.deploying.picture.rect(Space.at(square)).center
    player.send(Event(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(0, 0, 0)))
    player.send(Event(kind, pos=at, button=pygame.BUTTON_LEFT))


def square_of(builder, who="wren-no-1"):
    return builder.skirmish.standing[who].space.square


def foes(builder):
    return [builder.skirmish.members[who].kind for who in builder.skirmish.of("foes")]


def test_two_people_build_a_skirmish_and_share_the_screen(player, builder):
    for button in ("map:more", "level:more", "party:ilsa:less", "foes-control:Human", "rules:Drolanar", "ai:Simple"):
        player.click(button)
    ground = builder.skirmish.site.map.ground
    player.click("fight")
    everyone = dict(player.view.all(Identity))
    assert (player.battle.setting.ground.rows, player.view.rules.id) == (ground.rows, "drolanar")
    assert builder.skirmish.site.name != "Gatehouse"
    assert {(one.control, one.ai) for one in everyone.values()} == {("human", "simple")}
    assert [player.view.get(who, Stats).level for who, one in everyone.items() if one.side == "party"] == [4] * 3


def test_a_typed_seed_brings_the_same_band_back(player, builder):
    first = foes(builder)
    player.click("band:Brutal")
    assert (foes(builder) != first, builder.skirmish.difficulty) == (True, "brutal")
    player.click("seed")
    player.type("x")
    player.key(pygame.K_RETURN)
    assert player.shell.notice == "A seed is a whole number."
    player.key(pygame.K_BACKSPACE)
    player.type("7")
    player.click("band:Fair")
    assert foes(builder) == first


def test_leaving_a_changed_skirmish_asks_first(player, builder):
    player.click("level:more")
    player.key(pygame.K_ESCAPE)
    assert player.scene is builder
    player.click("Leave")
    assert player.scene is not builder


def test_with_nobody_to_fight_the_button_says_why(player, builder):
    for kind in foes(builder):
        player.click(f"foes:{kind}:less")
    assert (player.buttons["fight"].press, player.buttons["fight"].tip.title) == (None, "Add someone to the foes")


def test_a_creature_is_dragged_or_clicked_to_its_square_but_not_into_a_wall(player, builder):
    mouse(player, pygame.MOUSEBUTTONDOWN, square_of(builder))
    mouse(player, pygame.MOUSEBUTTONUP, (7, 7))
    assert square_of(builder) == (7, 7)
    for square in ((7, 7), (7, 0)):
        mouse(player, pygame.MOUSEBUTTONDOWN, square)
        mouse(player, pygame.MOUSEBUTTONUP, square)
    assert (square_of(builder), player.shell.notice) == ((7, 7), "There is no room for Wren there.")
    mouse(player, pygame.MOUSEBUTTONDOWN, (8, 8))
    player.click("fight")
    assert player.view.space("wren-no-1") == Space(8, 8, 1)


def test_the_keyboard_alone_deploys_and_starts_the_battle(player, builder):
    x, y = square_of(builder, "brannoc-no-1")
    player.tab_to("deployment")
    for key in (pygame.K_RETURN, pygame.K_DOWN, pygame.K_DOWN, pygame.K_DOWN, pygame.K_RETURN):
        player.key(key)
    player.key(pygame.K_RETURN)
    player.key(pygame.K_ESCAPE)
    assert (player.scene, builder.deploying.held) == (builder, None)
    player.tab_to("fight")
    player.key(pygame.K_RETURN)
    assert player.view.space("brannoc-no-1") == Space(x, y + 3, 1)


def test_the_picker_searches_filters_and_says_what_is_not_enforced(player, builder, words):
    before = foes(builder)
    player.click("foes-add")
    picker = player.scene
    player.type("aboleth")
    assert "Not enforced: " in words() and "Enslave" in words()
    player.click("enforced")
    assert not picker.found
    player.key(pygame.K_ESCAPE)
    player.click("foes-add")
    picker = player.scene
    player.type(" WYRMLING  b")
    assert [kind.id.split("-")[0] for kind in picker.found] == ["brass", "black", "bronze", "blue"]
    for _ in range(6):
        player.click("least:more")
    assert [kind.id for kind in picker.found] == ["blue-dragon-wyrmling"]
    player.click("add")
    player.type("zzz")
    player.key(pygame.K_RETURN)
    assert player.buttons["add"].press is None
    player.key(pygame.K_ESCAPE)
    assert (player.scene, foes(builder)) == (builder, [*before, "blue-dragon-wyrmling"])


def test_a_dropped_map_with_no_start_zones_is_used_and_a_broken_one_changes_nothing(player, builder, tmp_path):
    text = (MAPS / "gatehouse.tmx").read_text().replace('type="start"', 'type=""')
    (tmp_path / "mine.tmx").write_text(text.replace('source="', f'source="{MAPS.as_posix()}/'))
    (tmp_path / "torn.tmx").write_text(text[:300])
    player.send(Event(pygame.DROPFILE, file=str(tmp_path / "mine.tmx")))
    assert (builder.skirmish.site.name, builder.skirmish.site.zones) == ("Mine", {})
    player.send(Event(pygame.DROPFILE, file=str(tmp_path / "torn.tmx")))
    assert "torn.tmx" in player.shell.notice
    player.click("fight")
    assert player.battle.setting.title.startswith("Mine")


def test_a_map_that_is_edited_and_dropped_again_stays_edited(player, builder, tmp_path):
    text = (MAPS / "gatehouse.tmx").read_text().replace('source="', f'source="{MAPS.as_posix()}/')
    for version in (text, text.replace('type="start"', 'type=""')):
        (tmp_path / "mine.tmx").write_text(version)
        player.send(Event(pygame.DROPFILE, file=str(tmp_path / "mine.tmx")))
        player.click("map:less")
        player.click("map:more")
    assert (builder.skirmish.site.name, builder.skirmish.site.zones) == ("Mine", {})


def test_the_list_tells_of_a_skirmish_and_plays_it_under_the_chosen_rules(player, words):
    row = next(row for row in catalog("scenarios") if row["id"] == "gatehouse")
    player.shell.settings.won = {"gatehouse": 2}
    player.push(Skirmishes)
    player.click("skirmish:gatehouse")
    facts = (row["idea"], "Defeat all enemies", "Ogre", "Won 2 times", f"won {row['wins']} of {row['battles']}")
    assert [fact for fact in facts if fact not in words()] == []
    player.click("rules:SRD")
    player.click("fight")
    assert (player.battle.setting.title, player.view.rules.id) == (row["name"], "srd")


def test_the_list_starts_at_the_tutorial(player):
    player.push(Skirmishes)
    player.key(pygame.K_RETURN)
    assert player.battle.setting.tips


def test_a_skirmish_may_have_fog_of_war(player, builder):
    player.click("fog")
    player.click("fight")
    assert player.session.shown.viewer == "party"
