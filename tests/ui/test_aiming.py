"""Each kind of aim, driven by the pointer and the keys."""

import pygame
import pytest

from game.geometry.squares import Space
from game.model.commands import Enters
from game.model.creature import Budget, Gear, Health
from game.model.events import Attacked, Damaged, PowerUsed, Rolled
from game.model.map_objects import Dropped, Gate, Stunt
from game.model.spellcasting import Concentration, Resources, Zone
from game.model.turn_state import Readied
from game.rules.creature.conditions import has
from game.rules.powers.resources import slots_left

STRONG = "abilities = { str = 30, dex = 30 }, level = 20, skills = ['athletics', 'acrobatics']"
FEEBLE = "abilities = { str = 1, dex = 1 }"


def caster(*spells, at="[1, 4]"):
    return f"at = {at}, spells = {list(spells)}, slots = [2, 2, 2], level = 5"


def at(player, who):
    return player.settle().view.space(who).square


def test_an_area_shows_who_is_caught_and_they_roll_the_saves_that_were_shown(session, words):
    grid = ["." * 16] * 9
    grid[4] = "..........=....."
    player = session(
        grid=grid, ann=caster("fireball"), bo="at = [7, 2]", orc="at = [11, 4]", orc2="at = [15, 8]"
    ).settle()
    player.pick("spell", "fireball")
    target_odds = [each.odds for each in player.hover((7.5, 3.5)).targets]
    assert [each.target for each in target_odds] == ["bo", "orc"]
    assert "Bo (ally)" in words()
    assert "saves 60% · half cover" in words()
    player.click((7.5, 3.5))
    assert [event.roll.test for event in player.happened(Rolled)] == [each.test for each in target_odds]


def test_a_line_is_aimed_straight_through_the_creature_under_the_pointer(session):
    player = session(ann=caster("lightning-bolt"), orc="at = [3, 4]", orc2="at = [15, 4]").settle()
    player.pick("spell", "lightning-bolt")
    player.click("orc")
    assert player.happened(PowerUsed)[0].targets == ("orc", "orc2")


def test_a_higher_slot_is_chosen_on_the_card_and_its_darts_are_shared_out(session):
    player = session(ann=caster("magic-missile"), orc="at = [5, 4]", orc2="at = [5, 6]").settle()
    player.pick("spell", "magic-missile@2")
    for who in ("orc", "orc2", "orc", "orc"):
        assert not player.happened(PowerUsed)
        player.click(who)
    assert sorted(event.who for event in player.happened(Damaged)) == ["orc", "orc", "orc", "orc2"]
    assert slots_left(player.view, "ann") == [2, 1, 2]


def test_targets_can_be_taken_back_and_enter_casts_on_fewer_than_the_most(session):
    player = session(ann=caster("bless"), bo="at = [2, 4]", cy="at = [3, 4]", orc="at = [9, 4]").settle()
    player.key(pygame.K_s)
    player.key(pygame.K_1)
    player.key(pygame.K_3)
    for who in ("bo", "cy", "bo", "ann"):
        player.click(who)
    player.key(pygame.K_RETURN)
    assert [(event.targets, event.level) for event in player.happened(PowerUsed)] == [(("cy", "ann"), 3)]


def test_a_touch_walks_to_its_target(session):
    player = session(ann=caster("cure-wounds"), bo="at = [5, 4], hp = 3, max_hp = 30", orc="at = [15, 0]").settle()
    player.pick("spell", "cure-wounds")
    player.click("bo")
    assert at(player, "ann")[0] == 4
    assert player.view.get("bo", Health).hp > 3


def test_a_teleport_outlines_its_squares_and_refuses_the_others(session):
    player = session(ann=caster("misty-step"), orc="at = [2, 4]").settle()
    player.pick("spell", "misty-step")
    assert {(7, 4), (8, 4), (2, 4)} & player.session.selection.openings == {(7, 4)}
    player.click((8, 4))
    assert "35 ft away" in player.session.notice
    player.click((7, 4))
    assert at(player, "ann") == (7, 4)


def test_a_spell_on_oneself_waits_to_be_confirmed_and_its_aura_is_drawn(session):
    player = session(ann=caster("spirit-guardians"), orc="at = [15, 4]").settle()
    player.pick("spell", "spirit-guardians")
    assert (4, 4) in player.screen.preview.power.squares
    assert not player.view.find("ann", Concentration)
    player.click("confirm")
    assert player.settle().view.get("ann", Concentration).spell == "spirit-guardians"


@pytest.mark.parametrize("spell", ["web", "grease", "fog-cloud", "darkness", "spike-growth", "spiritual-weapon"])
def test_what_a_spell_leaves_is_on_the_board_until_it_is_undone(session, spell):
    player = session(ann=caster(spell), orc="at = [15, 0]").settle()

    def square():
        player.hover("undo")
        return pygame.image.tobytes(player.surface.subsurface(player.screen.camera.rect(Space(11, 5, 1))), "RGB")

    player.key(pygame.K_SPACE)
    player.settle().key(pygame.K_SPACE)
    player.settle().pick("spell", spell)
    bare = square()
    player.click((11, 5))
    assert (11, 5) in player.settle().view.all(Zone)[0][1].squares
    assert square() != bare
    player.click("undo")
    player.pick("spell", spell)
    assert square() == bare


def test_a_summoned_weapon_is_swung_again_from_the_bar(session):
    player = session(ann=caster("spiritual-weapon"), orc="at = [8, 4], hp = 99").settle()
    player.pick("spell", "spiritual-weapon")
    player.click("orc")
    for _ in range(2):
        player.settle().key(pygame.K_SPACE)
    player.settle().click("choice:spiritual-weapon:again")
    player.click("orc")
    assert len(player.happened(Attacked)) == 2


def test_the_dead_can_be_pointed_at(session):
    player = session(ann=caster("revivify"), bo="at = [2, 4], hp = 0", orc="at = [15, 0]").settle()
    player.pick("spell", "revivify")
    player.click("bo")
    assert player.settle().view.get("bo", Health).status == "up"


def test_a_cantrip_stays_armed_like_a_weapon(session):
    player = session(ann=caster("fire-bolt"), orc="at = [8, 4], hp = 99").settle()
    player.click("choice:fire-bolt")
    for _ in range(2):
        player.click("orc")
        for _ in range(2):
            player.settle().key(pygame.K_SPACE)
        player.settle()
    assert [event.using for event in player.happened(Attacked)] == ["fire-bolt"] * 2


@pytest.mark.parametrize("way", ["escape", "right click", "button"])
def test_aiming_can_be_given_up(session, way):
    player = session(ann=caster("fireball"), orc="at = [15, 0]").settle()
    player.pick("spell", "fireball")
    player.key(pygame.K_SPACE)
    ways = {"escape": lambda: player.key(pygame.K_ESCAPE), "button": lambda: player.click("cancel")}
    ways.get(way, player.right_click)()
    player.click((3, 4))
    assert at(player, "ann") == (3, 4)
    assert not player.happened(PowerUsed)


def test_a_spell_that_cannot_be_cast_says_why_on_its_card(session, words):
    player = session(ann='at = [1, 4], spells = ["fireball", "shield"], slots = [1]', orc="at = [9, 4]").settle()
    player.pick("spell", "fireball")
    assert not player.session.selection.draft
    for said in ("no slot of level 3", "Level 3 evocation", "Action · 150 ft · 20 ft sphere", "when its moment comes"):
        assert said in words()


@pytest.mark.parametrize(
    ("maneuver", "done"),
    [
        ("grapple", lambda view: has(view, "orc", "grappled")),
        ("trip", lambda view: has(view, "orc", "prone")),
        ("shove", lambda view: view.space("orc").square == (3, 4)),
        ("disarm", lambda view: view.all(Dropped)),
        ("overrun", lambda view: has(view, "ann", "breaking-through")),
        ("tumble", lambda view: has(view, "ann", "breaking-through")),
    ],
)
def test_a_contest_shows_both_rolls_and_makes_them(session, words, maneuver, done):
    player = session(
        "drolanar", ann=f"at = [1, 4], {STRONG}", orc=f"at = [2, 4], weapons = ['mace'], {FEEBLE}"
    ).settle()
    player.pick("maneuver", maneuver)
    (chances,) = [each.odds for each in player.hover("orc").targets]
    assert "Chance to win" in words()
    player.click("orc")
    assert chances.rival in [event.roll.test for event in player.happened(Rolled)]
    assert done(player.view)


def test_shove_aside_takes_a_creature_and_then_a_square(session):
    player = session("drolanar", ann=f"at = [1, 4], {STRONG}", orc=f"at = [2, 4], {FEEBLE}").settle()
    player.pick("maneuver", "shove-aside")
    player.click("orc")
    assert player.hover((2, 3)).targets[0].odds.test.mode == "disadvantage"
    player.click((2, 3))
    assert at(player, "orc") == (2, 3)


def test_escape_comes_to_the_bar_with_its_odds(session):
    player = session(ann=f"at = [1, 4], {STRONG}", orc=f"at = [2, 4], {FEEBLE}").settle()
    player.pick("maneuver", "grapple")
    player.click("orc")
    player.settle().key(pygame.K_SPACE)
    assert player.settle().hover("choice:escape").targets[0].odds.chance == 0
    player.click("choice:escape")
    assert not player.settle().view.get("orc", Budget).action


@pytest.mark.parametrize(("rules", "clicks"), [("standard", ["bo"]), ("srd", ["bo", "orc"])])
def test_help_asks_for_what_the_rules_need(session, rules, clicks):
    player = session(rules, ann="at = [1, 4]", bo="at = [5, 1]", orc="at = [6, 6]").settle()
    player.pick("action", "help")
    for who in clicks:
        player.click(who)
    assert has(player.settle().view, "bo", "helped")


def test_stabilize_and_a_potion_are_aimed_at_the_dying(session):
    dying = "at = [2, 4], hero = true, hp = 0"
    player = session(ann='at = [1, 4], kind = "brannoc", potions = 1', bo=dying, orc="at = [15, 0]").settle()
    player.pick("action", "stabilize")
    assert player.hover("bo").targets[0].odds.test.name == "Medicine check"
    player.key(pygame.K_u)
    player.key(pygame.K_1)
    player.click("bo")
    assert player.settle().view.get("bo", Health).status == "up"


def test_a_pool_is_spent_by_steps(session):
    player = session(ann='at = [1, 4], kind = "amara", level = 3, hp = 1', orc="at = [15, 0]").settle()
    player.click("choice:lay-on-hands")
    player.key(pygame.K_5)
    player.click("next")
    player.click("ann")
    assert player.settle().view.get("ann", Health).hp == 7


def test_the_off_hand_is_armed_once_the_action_is_spent(session):
    player = session(ann="at = [1, 4], weapons = ['shortsword', 'dagger']", orc="at = [2, 4]").settle()
    player.click("orc")
    player.settle().click("orc")
    assert [event.using for event in player.happened(Attacked)] == ["shortsword", "dagger"]


def test_inspiration_is_kept_through_a_move_and_spent_on_the_attack(session):
    player = session(ann="at = [1, 4], inspiration = true", orc="at = [4, 4]").settle()
    player.key(pygame.K_i)
    player.click((2, 4))
    assert player.settle().view.get("ann", Resources).inspiration
    assert player.hover("orc").attack.test.mode == "advantage"
    player.click("orc")
    assert player.happened(Attacked)[0].roll.test.mode == "advantage"
    assert "inspiration" not in player.buttons


def test_a_lever_is_walked_to_and_pulled(session):
    levers = "levers = [{ at = [4, 0], opens = [[7, 1]] }]"
    player = session(grid=["." * 9, ".......O."], extra=levers, ann="at = [0, 0]", orc="at = [7, 1]").settle()
    player.click((4, 0))
    assert has(player.settle().view, "orc", "prone")
    assert player.view.all(Gate)[0][1].open


def test_a_dropped_weapon_is_picked_up_by_its_sign(session):
    player = session(
        "drolanar", ann=f"at = [1, 4], {STRONG}", orc=f"at = [2, 4], weapons = ['mace'], {FEEBLE}"
    ).settle()
    player.pick("maneuver", "disarm")
    player.click("orc")
    player.settle().click((1.72, 4.28))
    assert player.settle().view.get("ann", Gear).holding == ("mace",)


def test_a_stunt_shows_its_odds_and_under_forums_can_take_ten(session):
    stunts = 'stunts = [{ at = [5, 4], name = "Tip the table", becomes = "low-wall" }]'
    keys = {"extra": stunts, "orc": 'at = [15, 0], control = "ai"'}
    player = session("forums", ann="at = [1, 4], abilities = { str = 14 }", **keys).settle()
    assert player.hover((5.28, 3.72)).targets[0].odds.chance == 0.6
    player.click((4, 4))
    player.settle().click(next(name for name in player.buttons if name.startswith("choice:take-10")))
    assert [event.roll.natural for event in player.happened(Rolled)] == [10]
    assert player.view.all(Stunt)[0][1].done


def ready(player, trigger):
    player.settle().pick("action", "ready")
    player.click(f"choice:{trigger}:trigger")


def set_off(player, square):
    player.settle().key(pygame.K_SPACE)
    player.settle().click("Show my view")
    player.settle().click(square)
    player.settle().click("Show my view")
    assert player.settle().session.prompt.rule == "ready"
    player.key(pygame.K_RETURN)


def test_a_readied_attack_waits_on_the_squares_that_were_clicked(session):
    player = session(ann="at = [1, 4], weapons = ['longbow']", orc="at = [9, 4]")
    ready(player, "area")
    for square in ((8, 4), (7, 7), (8, 3), (7, 7)):
        player.click(square)
    player.key(pygame.K_RETURN)
    player.click("choice:longbow")
    assert player.settle().view.get("ann", Readied).when == Enters(((8, 4), (8, 3)))
    set_off(player, (8, 4))
    assert [event.who for event in player.happened(Attacked)] == ["ann"]


def test_a_readied_spell_is_left_for_whoever_sets_it_off(session):
    player = session(ann=caster("magic-missile"), orc="at = [5, 4]")
    ready(player, "reach")
    player.click("choice:magic-missile")
    player.key(pygame.K_RETURN)
    set_off(player, (2, 4))
    assert [event.who for event in player.happened(Damaged)] == ["orc"] * 3


def test_a_readied_move_shows_its_path(session):
    player = session(ann="at = [1, 4]", orc="at = [5, 4]")
    ready(player, "reach")
    player.click("choice:disengage:move")
    assert player.hover((12, 0)).refusal
    assert player.hover((2, 3)).route.move.cost == 5
    player.click((2, 3))
    set_off(player, (2, 4))
    assert at(player, "ann") == (2, 3)


def test_a_readied_lever_drops_whoever_steps_on_the_trapdoor(session):
    levers = "levers = [{ at = [0, 0], opens = [[7, 1]] }]"
    player = session(grid=["." * 9, ".......O."], extra=levers, ann="at = [1, 0]", orc="at = [8, 1]")
    ready(player, "area")
    player.click((7, 1))
    player.click("confirm")
    player.click(next(name for name in player.buttons if name.startswith("choice:lever")))
    set_off(player, (7, 1))
    assert has(player.settle().view, "orc", "prone")


def ready_action(player, deed):
    ready(player, "reach")
    for _ in range(3):
        if f"choice:{deed}" not in player.buttons:
            player.key(pygame.K_TAB)
    player.click(f"choice:{deed}")


def test_readied_help_names_its_ally_first(session):
    player = session(ann="at = [1, 4]", orc="at = [5, 4]", bob="at = [0, 4]")
    ready_action(player, "help")
    assert "not an ally" in player.hover("orc").refusal
    player.click("bob")
    set_off(player, (2, 4))
    assert has(player.settle().view, "bob", "helped")


def test_readied_stabilize_shows_its_odds_and_rolls_when_set_off(session):
    player = session(ann="at = [1, 4]", orc="at = [5, 4]", bob="at = [0, 4], hero = true, hp = 0")
    ready_action(player, "stabilize")
    assert player.hover("bob").targets[0].odds.chance == 0.55
    player.click("bob")
    set_off(player, (2, 4))
    assert [event.who for event in player.happened(Rolled)] == ["ann"]


def test_a_readied_shove_aside_takes_whoever_comes_to_the_square_chosen(session):
    player = session(
        "drolanar", ann="at = [1, 4], abilities = { str = 30 }", orc="at = [5, 4], abilities = { str = 1, dex = 1 }"
    )
    ready_action(player, "shove-aside")
    assert player.hover((12, 4)).refusal
    player.click((2, 5))
    set_off(player, (2, 4))
    assert at(player, "orc") == (2, 5)


@pytest.mark.parametrize("deed", ["dash", "disengage"])
def test_a_readied_dash_or_disengage_warns_that_it_gives_no_movement(session, words, deed):
    player = session(ann="at = [1, 4]", orc="at = [5, 4]")
    ready(player, "reach")
    if f"choice:{deed}" not in player.buttons:
        player.key(pygame.K_TAB, pygame.KMOD_SHIFT)
    player.hover(f"choice:{deed}")
    assert "ready Move" in words()
    player.click(f"choice:{deed}")
    assert player.settle().view.find("ann", Readied)


def test_distance_is_not_blamed_for_what_walking_up_would_not_mend(session):
    player = session(ann="at = [1, 4], weapons = ['dagger', 'shortsword']", orc="at = [5, 4]").settle()
    player.pick("maneuver", "grapple")
    assert "free hand" in player.hover("orc").refusal


def test_squeezing_is_explained_before_the_move_and_after(session, words):
    player = session(grid=["...#...", ".......", "...#..."], ann="at = [0, 0], size = 'large'", orc="at = [6, 2]")
    player.settle().hover((3.5, 1.5))
    assert "Ends the move squeezing" in words()
    player.click((3.5, 1.5))
    said = len(words())
    player.settle().hover("creature:ann")
    assert "attacked with advantage" in words()[said:]


def test_a_card_whose_rolls_bear_on_one_another_is_finished_over_the_next_frames(session):
    player = session(
        ann='at = [1, 4], spells = ["thunderwave"], slots = [1]', orc="at = [2, 4]", bo="at = [3, 4]"
    ).settle()
    player.pick("spell", "thunderwave")
    for _ in range(200):
        targets = player.hover((4.5, 4.5)).targets
    assert all(each.complete for each in targets)
    assert "maybe pushed to [4, 4]" in next(each.text for each in targets if each.target == "orc")
