"""Height on the battle screen, by mouse, wheel and keys."""

import pygame
import pytest
from pygame import Event

from game.model.commands import DmDamage
from game.model.creature import Budget, Health, Riding
from game.model.events import Attacked, Moved
from game.preview.pointer import provocations
from game.ui import keys, settings_file
from game.ui.board.labels import MapLabels
from game.ui.playback.seats import creature_at, handle_of, seats_of
from game.ui.session.session import _kept
from tests.ui.lab.driver import DM

FLAT, CLIFF, GORGE = "0" * 16, "0000000044444444", "4444440044444444"
GARGOYLE, HORSE = 'kind = "gargoyle", at = [1, 4]', 'kind = "warhorse", at = [2, 4]'
FAR = "at = [15, 0]"


@pytest.fixture
def on(session):
    return lambda row, **creatures: session(extra=f"sunlit = true\nheights = {[row] * 9}", **creatures).settle()


def point_at(player, where):
    """A creature's token, or a point in squares."""
    point = handle_of(player.session.shown, where) if isinstance(where, str) else where
    pixel = tuple(map(round, player.screen.camera.pixel(point)))
    player.send(Event(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0)))
    return player.screen.preview


def click(player):
    player.send(Event(pygame.MOUSEBUTTONDOWN, pos=player.shell.page.mouse, button=pygame.BUTTON_LEFT))
    return player.settle()


def shift_wheel(player, notches):
    for _ in range(abs(notches)):
        player.send(Event(pygame.MOUSEWHEEL, x=0, y=notches // abs(notches), mod=pygame.KMOD_SHIFT))


def test_the_wheel_with_shift_sets_the_height_of_a_move_and_the_ranges_follow(on, words):
    player = on(FLAT, ann=GARGOYLE, orc=FAR)
    player.hover((3, 4))
    side = player.screen.camera.side
    shift_wheel(player, 9)
    assert (player.screen.camera.side, player.session.ranges.move[3, 4]) == (side, 45)
    assert "Height 45 ft" in words() and "Flies up to 45 ft" in words()
    assert click(player).view.space("ann").cube == (3, 4, 9)
    assert player.session.selection.elevation is None


def test_escape_or_stepping_back_lets_go_of_a_height(on):
    player = on(FLAT, ann=GARGOYLE, orc=FAR)
    player.hover((3, 4))
    for undo in (pygame.K_z, pygame.K_ESCAPE):
        player.key(pygame.K_q)
        assert player.session.selection.elevation == 5
        player.key(undo)
        assert player.session.selection.elevation is None and player.session.actor


def test_a_flier_rises_on_the_spot_and_lands_again(on):
    player = on(FLAT, ann=GARGOYLE, orc=FAR)
    for notches, layer in ((2, 2), (-2, 0)):
        point_at(player, "ann")
        shift_wheel(player, notches)
        assert click(player).view.space("ann").cube == (1, 4, layer)


def test_a_walker_on_level_ground_is_told_that_it_has_no_height_to_set(on):
    player = on(FLAT, ann="at = [1, 4]", orc=FAR)
    player.key(pygame.K_q)
    assert "cannot fly" in player.session.notice and player.session.selection.elevation is None


def test_a_cliff_is_climbed_part_way_and_can_be_let_go_of(on, words):
    player = on("00000000aaaaaaaa", ann="at = [7, 4], hp = 50", orc=FAR)
    player.hover((8, 4))
    assert "Climb part way" in words()
    assert click(player).view.space("ann").cube == (7, 4, 3)
    assert seats_of(player.session.shown)["ann"].stance == "climb"
    player.hover("choice:let-go")
    assert "Falls 15 ft" in words()
    assert click(player).view.space("ann").z == 0


def test_a_drop_is_only_taken_on_purpose_and_tells_its_harm(on, words):
    player = on(CLIFF, ann="at = [8, 4], hp = 12", orc=FAR)
    assert not player.hover((7, 4)).route.fall
    player.key(pygame.K_x)
    assert "2d6 bludgeoning" in words() and "3% to drop it" in words()
    assert [(move.how, move.feet) for move in click(player).happened(Moved)] == [("walk", 5), ("fell", 20)]


def test_one_click_runs_and_jumps(on, words):
    player = on(GORGE, ann="at = [3, 4]", orc=FAR)
    player.click("choice:jump")
    assert (8, 4) not in player.session.selection.openings
    player.hover((8, 4))
    assert "Run and jump" in words() and "after a run of 10 ft" in words()
    assert click(player).view.space("ann").cube == (8, 4, 4)


def test_a_blow_during_the_run_does_not_call_off_the_jump(on):
    player = on(GORGE, ann="at = [3, 4], hp = 50", orc="at = [4, 5]")
    player.click("choice:jump")
    run, jump = (order.promised for order in player.hover((8, 4)).orders)
    assert provocations(jump) == 1
    spent = player.session.shown.with_components("orc", Budget(1, reaction=False))
    assert _kept(run.after(spent), player.screen.preview.orders[1])


def test_a_rider_keeps_its_size_while_its_mount_goes_down(on):
    player = on(FLAT, orc='at = [4, 4], kind = "ogre"', ann='at = [2, 4], riding = "horse"', horse=HORSE + ", hp = 1")
    size = seats_of(player.session.shown)["ann"].size
    player.session.playback.play(player.battle.submit(DmDamage("horse", 50)))
    assert player.settle().session.prompt.rule == "dismount"
    assert seats_of(player.session.shown)["ann"].size == size


def test_a_shove_over_an_edge_shows_where_it_lands(on, words):
    player = on(CLIFF, ann="at = [9, 4]", orc="at = [8, 4]")
    player.pick("maneuver", "shove")
    assert player.hover("orc").targets[0].fall.end.cube == (7, 4, 0)
    assert "Falls 20 ft" in words()


def test_a_rider_mounts_dashes_on_its_mount_and_gets_off(on, words):
    player = on(FLAT, ann="at = [0, 4]", horse=HORSE, orc=FAR)
    player.click("choice:mount")
    point_at(player, "horse")
    assert click(player).view.get("ann", Riding).mount == "horse"
    assert "Move 60 ft" in words()
    point_at(player, (4.0, 1.0))
    click(player)
    assert point_at(player, (15.0, 8.0)).route.dash
    player.send(Event(pygame.MOUSEBUTTONDOWN, pos=player.shell.page.mouse, button=pygame.BUTTON_LEFT))
    while player.session.running:
        player.send(seconds=0.05)
        assert player.session.shown.space("ann") == player.session.shown.space("horse")
    assert player.view.space("ann").square == (14, 7)
    while player.view.turn.round == 1:
        player.key(pygame.K_SPACE)
        player.settle()
    player.click("choice:dismount")
    player.click((13, 8))
    assert player.settle().view.space("ann").cube == (13, 8, 0)


def test_a_click_on_a_foe_below_flies_down_and_attacks(on):
    player = on(FLAT, ann=GARGOYLE + ", elevation = 30", orc="at = [5, 4]")
    assert point_at(player, "orc").side.matters
    assert [attack.target for attack in click(player).happened(Attacked)] == ["orc"]


def test_the_card_shows_why_the_ground_refuses_a_shot(on):
    player = on(CLIFF, ann='at = [6, 4], weapons = ["longbow"], speed = 0', orc="at = [12, 4]")
    preview = point_at(player, "orc")
    assert "total cover" in preview.refusal
    assert {ray.blocker for ray in preview.side.rays} == {"the ground"}


def test_level_ground_has_no_side_view(on):
    assert point_at(on(CLIFF, ann='at = [1, 4], weapons = ["longbow"]', orc="at = [7, 4]"), "orc").side is None


STACK = {
    "ann": 'at = [1, 1], weapons = ["longbow"]',
    "orc": "at = [5, 4]",
    "orc2": 'at = [5, 4], kind = "harpy", elevation = 10',
    "orc3": 'at = [5, 4], kind = "harpy", elevation = 20',
    "orc4": 'at = [9, 4], kind = "warhorse"',
    "orc5": 'at = [9, 4], riding = "orc4"',
    "orc6": 'at = [9, 4], kind = "manticore", elevation = 20',
}


def test_everyone_over_one_square_can_be_picked_by_mouse_and_by_keys(on):
    player, foes = on(FLAT, **STACK), list(STACK)[1:]
    assert [point_at(player, who).creature for who in foes] == foes
    picked = set()
    for _ in STACK:
        player.key(pygame.K_t)
        picked.add(player.screen.preview.creature)
    assert picked == set(STACK)


def test_tab_goes_through_those_over_the_cursor_and_then_to_the_ground_beneath(on):
    player = on(FLAT, ann="at = [4, 4]", orc2=STACK["orc2"], orc3=STACK["orc3"])
    player.key(pygame.K_RIGHT)
    picked = []
    for _ in range(3):
        player.key(pygame.K_TAB)
        picked.append(player.screen.preview.creature)
    assert set(picked) == {"orc2", "orc3", None}
    while player.screen.preview.creature:
        player.key(pygame.K_TAB)
    player.key(pygame.K_RETURN)
    assert player.settle().view.space("ann").cube == (5, 4, 0)


def test_an_area_aimed_at_a_flier_is_at_its_height_and_passes_over_the_rest(on, words):
    player = on(
        FLAT, ann='at = [0, 0], kind = "mage"', orc="at = [9, 4]", orc2='at = [8, 4], kind = "harpy", elevation = 40'
    )
    player.pick("spell", "fireball")
    assert point_at(player, "orc2").power.targets == ("orc2",)
    assert "25 to 60 ft" in words() and "Passes over Orc" in words()
    shift_wheel(player, -8)
    assert player.screen.preview.power.targets == ("orc",)
    shift_wheel(player, 7)
    before = player.view.get("orc", Health)
    assert click(player).view.get("orc", Health) == before


def test_a_teleport_takes_a_height_and_warns_of_the_fall(on, words):
    player = on(FLAT, ann='at = [1, 1], kind = "mage"', orc=FAR)
    player.pick("spell", "misty-step")
    player.hover((3, 3))
    shift_wheel(player, 2)
    assert "Falls 10 ft" in words()


def test_a_creatures_card_gives_its_elevation_speeds_and_rider(on, words):
    player = on(FLAT, **STACK, orc7='at = [13, 1], kind = "ankheg", elevation = -10')
    point_at(player, "orc4")
    for who in ("orc5", "orc6", "orc7"):
        player.hover(f"creature:{who}")
    assert all(said in words() for said in ("Carries Orc5", "Rides ", "fly 50", "burrow 10", "Burrowing, at elevation"))


def test_settings_that_gave_the_height_keys_away_find_others():
    settings_file.path().parent.mkdir(parents=True)
    settings_file.path().write_text('{"version": 1, "keys": {"end-turn": "q", "undo": "z"}}')
    settings, notice = settings_file.load()
    assert not notice
    assert [keys.bound(name, settings) for name in ("end-turn", "undo", "higher", "lower", "drop")] == list("qz][x")


@pytest.fixture
def dm(on, tmp_path):
    on("0000000000004444", **STACK, orc7="at = [12, 1]")
    return DM(tmp_path / "table.toml")


def test_the_lab_selects_each_of_a_stack(dm):
    for who in STACK:
        dm.click(handle_of(dm.session.shown, who))
        assert dm.lab.workspace.selected == who == creature_at(dm.view, handle_of(dm.view, who))


def test_the_labs_area_has_a_cylinder_and_a_height(dm):
    dm.click("lens:area")
    dm.click("shape:Cylinder")
    for _ in range(2):
        dm.click("area:less")
    dm.hover((4.2, 4.2))
    lenses = dm.screen.lenses
    assert lenses.reading.verdict == f"Catches {dm.view.name('orc')}, {dm.view.name('orc2')}"
    shift_wheel(dm, 3)
    assert lenses.reading.verdict == f"Catches {dm.view.name('orc3')}"
    assert "from 15 to 35 ft" in lenses.reading.detail


def test_the_labs_ruler_range_and_side_view_count_height(dm, words):
    dm.click("lens:ruler")
    dm.click((11.5, 7.5))
    dm.hover((12.5, 7.5))
    assert dm.screen.lenses.reading.verdict == "20 ft"
    dm.click("lens:side")
    dm.hover("orc7")
    assert dm.screen.lenses.reading.verdict == "Half cover"
    assert f"{dm.view.name('orc7')} · 20 ft" in words()


def test_with_drops_on_the_outline_holds_the_squares_that_only_a_drop_reaches(on):
    player = on("aaaa000000000000", ann="at = [1, 4], hp = 50", orc=FAR)
    assert (4, 4) not in player.session.ranges.dash
    player.hover((4, 4))
    player.key(pygame.K_x)
    ranges = player.session.ranges
    assert ranges.move[4, 4] == player.hover((4, 4)).route.move.cost == 15
    assert (5, 4) not in ranges.dash
    player.key(pygame.K_x)
    assert (4, 4) not in player.session.ranges.move


def test_the_bar_says_what_a_burrower_will_have_left_once_it_is_underground(on, words):
    player = on(FLAT, ann='kind = "ankheg", at = [1, 4]', orc=FAR)
    point_at(player, "ann")
    shift_wheel(player, -1)
    assert "Move 5 of 10 ft" in words() and "5 ft to spare" in words().splitlines()
    click(player)
    assert "5 of 10 ft left" in words()


def test_the_flight_after_a_wing_attack_is_drawn_for_the_option_pointed_at(on):
    player = on(FLAT, ann="at = [4, 4], hp = 200", orc='kind = "adult-red-dragon", at = [9, 3]')
    player.key(pygame.K_SPACE)
    player.settle().click("Wing Attack (costs 2)")
    player.settle()
    assert player.hover("Decline").route is None
    ends = [player.hover(name).route.move.steps[-1].end for name in ("As high as it can", "Toward Ann")]
    assert ends[0].z == 8 and ends[1].x < 9
    assert click(player).view.space("orc") == ends[1]


def test_a_controlled_mount_has_no_place_in_the_order_until_its_rider_is_off(on):
    player = on(FLAT, ann='at = [2, 4], riding = "horse"', horse=HORSE, orc=FAR)
    assert "creature:ann" in player.buttons and "creature:horse" not in player.buttons
    player.click("choice:dismount")
    player.hover((1, 4))
    assert "creature:horse" in click(player).buttons


def test_an_opportunity_attack_on_a_mount_says_which_odds_are_whose(on, words):
    player = on(FLAT, ann='at = [2, 4], riding = "horse"', horse=HORSE, orc='at = [1, 4], weapons = ["mace"]')
    player.hover((8, 4))
    assert "Mace at Ann" in words() and "Mace at Warhorse" in words()


def test_standing_at_elevation_0_goes_without_saying(on, words):
    player = on(CLIFF, ann="at = [1, 4]", orc=FAR)
    player.hover((2, 4))
    click(player)
    assert "to [2, 4]" in words() and "elevation" not in words().lower()
    player.hover("creature:orc")
    assert "Elevation" in words()


def test_the_hints_are_few_and_suit_what_is_pointed_at(on, words):
    player = on(GORGE, ann="at = [1, 4]", orc='at = [0, 4], weapons = ["mace"]')
    assert "Safest path" not in words() and "Drop off" in words()
    player.hover((4, 4))
    assert "Safest path" in words() and "Waypoint" not in words() and "Targets" not in words()


def test_a_cantrip_keeps_its_digit_when_jump_joins_the_bar(on):
    player = on(GORGE, ann='kind = "ilsa", at = [0, 4]', orc=FAR)

    def tiles():
        return [name for name in player.buttons if name.startswith("choice:")]

    (cantrip,) = [name for name in tiles() if "sacred-flame" in name]
    place = tiles().index(cantrip)
    player.hover((5, 4))
    assert "choice:jump" in click(player).buttons and tiles().index(cantrip) == place


def test_immunity_to_a_song_is_told_in_a_few_words(on, words):
    player = on(FLAT, orc='kind = "harpy", at = [9, 4]', ann="at = [1, 4], abilities = { wis = 30 }")
    (song,) = [choice for choice in player.session.selection.choices if choice.name == "Luring Song"]
    player.session.choose(song)
    player.key(pygame.K_RETURN)
    player.settle().hover("creature:ann")
    assert "is now immune to Luring Song" in words() and "For 24 hours." in words()


def test_in_the_lab_the_log_tells_of_a_fall_though_the_pointer_lies_on_who_fell(tmp_path):
    path = tmp_path / "ledge.toml"
    ann = '{ side = "party", at = [0, 0], kind = "brannoc" }'
    path.write_text(f'grid = "...."\nheights = "4000"\nseed = 1\ncreatures.ann = {ann}')
    dm = DM(path)
    dm.key(pygame.K_e)
    dm.key(pygame.K_x)
    dm.hover((1, 0))
    dm.click((1, 0))
    dm.settle()
    log = dm.session.playback.log
    (fell,) = [at for at, line in enumerate(log) if "falls 20 ft" in line.text]
    assert f"log:{fell}" in dm.buttons


def test_the_cost_of_a_move_keeps_off_the_foe_beyond_its_end():
    notes = MapLabels(pygame.Rect(0, 0, 400, 400), 15, [foe := pygame.Rect(216, 184, 32, 32)])
    notes.pin(pygame.Surface((24, 20)), pygame.Vector2(168, 200))
    notes.edge(pygame.Surface((100, 24)), pygame.Vector2(200, 200), 16)
    assert not notes.placed[-1][1].colliderect(foe)


def test_the_jump_spell_and_jumping_have_different_names(on):
    player = on(GORGE, ann='at = [5, 4], kind = "oswin", spells = ["jump"]', orc=FAR)
    assert sorted(each.name for each in player.session.selection.choices if "jump" in each.id) == ["Jump", "Long jump"]


def test_a_gap_is_jumped_from_well_back_with_a_longer_run(on):
    player = on("4444404444444444", ann='at = [0, 4], kind = "brannoc"', orc=FAR)
    assert "choice:jump" not in player.buttons
    player.pick("action", "jump")
    player.hover((6, 4))
    assert click(player).view.space("ann").cube == (6, 4, 4)
    assert "no movement left" in player.hover("choice:jump").refusal
