"""One small board for each thing that the tactical AI is meant to do."""

import pytest

from game.ai.player import play_one, play_out
from game.model.commands import AttackCommand, Cast, Disengage, Dodge, EndTurn, Interact, Move, Ready, Shove, UseFeature
from game.model.events import Attacked, PowerUsed
from game.model.notices import Noted
from tests.benchmarks.strength import HALVES, HEIGHTS, PARTIES, mirror, score
from tests.story import Fight, ally, foe

SWORD = {"weapons": ["longsword"], "abilities": {"str": 16}}
AXE = {"weapons": ["greataxe"], "abilities": {"str": 18}}
BOW = {"weapons": ["longbow"], "abilities": {"dex": 16}}


class Turn:
    """Lets the computer play the turn that is due."""

    def __init__(self, fight):
        battle, self.who, self.events = fight.battle, fight.state.turn, []
        before = len(battle.history)
        while battle.decider and fight.state.turn == self.who:
            self.events += play_one(battle)
        self.commands = [entry.command for entry in battle.history[before:]]
        self.attacks = [event for event in self.events if isinstance(event, Attacked) and event.who == self.who]
        self.provoked = any(isinstance(event, Attacked) and event.opportunity for event in self.events)
        self.reasons = [event.text for event in self.events if isinstance(event, Noted) and event.rule == "tactics"]

    def did(self, kind):
        return [command for command in self.commands if isinstance(command, kind)]


def terms_of(attack):
    return " ".join(term.source for term in (*attack.roll.test.terms, *attack.roll.test.against))


def test_it_focuses_on_the_wounded_foe_rather_than_the_nearest():
    turn = Turn(Fight(a=ally(5, 5, **BOW), near=foe(15, 5, **SWORD), hurt=foe(18, 9, hp=6, max_hp=30, **SWORD)))
    assert [attack.target for attack in turn.attacks] == ["hurt"]


def test_it_takes_the_long_way_to_provoke_nothing():
    guard = foe(7, 5, ac=22, hp=90, **AXE)
    turn = Turn(Fight(a=ally(5, 5, **SWORD), guard=guard, hurt=foe(11, 5, hp=4, max_hp=30, **SWORD)))
    assert ([attack.target for attack in turn.attacks], turn.provoked) == (["hurt"], False)


def test_it_risks_a_feeble_opportunity_attack_but_not_a_deadly_one():
    def leaves(**guard):
        hurt = foe(9, 5, hp=4, max_hp=30, **SWORD)
        return Turn(Fight(a=ally(5, 5, hp=10, **SWORD), guard=foe(4, 5, hp=40, ac=15, **guard), hurt=hurt)).provoked

    assert leaves(abilities={"str": 6})
    assert not leaves(level=9, **AXE)


def test_an_archer_steps_out_of_a_spent_foes_reach_to_shoot_without_disadvantage():
    fight = Fight(b=ally(4, 4), a=ally(5, 5, **BOW), orc=foe(5, 4, **SWORD))
    fight.do("move", "b", to=[2, 4], d20=[1])
    fight.end()
    turn = Turn(fight)
    assert turn.attacks[0].roll.test.mode == "normal"
    assert turn.reasons == ["gets out of reach to shoot without disadvantage at Orc."]


def test_a_goblin_disengages_before_it_shoots():
    fight = Fight(a=ally(5, 5, kind="goblin", weapons=["shortbow"]), b=foe(6, 5, **AXE))
    turn = Turn(fight)
    assert (bool(turn.did(Disengage)), turn.provoked, turn.attacks[0].ranged) == (True, False, True)


def test_it_goes_round_cover_for_a_clear_shot():
    grid = "\n".join(["..........", "..........", "..........", "..........", ".......=..", "..........", ".........."])
    fight = Fight(grid, a=ally(3, 4, **BOW), b=foe(8, 4, speed=0))
    assert fight.ask("attack", "a", target="b").cover == "half"
    assert "cover" not in terms_of(Turn(fight).attacks[0])


def test_it_splits_its_move_to_shoot_and_duck_behind_the_wall_again():
    grid = "\n".join(["." * 20, "." * 20, "...#" + "." * 16, "...#" + "." * 16, "...#" + "." * 16, "...#" + "." * 16])
    fight = Fight(grid, a=ally(2, 4, **BOW), b=foe(18, 3, **BOW))
    turn = Turn(fight)
    assert [type(command) for command in turn.commands[:3]] == [Move, AttackCommand, Move]
    assert fight.ask("attack", "b", target="a").cover in ("three-quarters", "total")


def test_outnumbered_it_holds_the_doorway():
    grid = "\n".join(["...#" + "." * 12] * 2 + ["." * 16] + ["...#" + "." * 12] * 2)
    fight = Fight(grid, a=ally(1, 0, **SWORD), **{name: foe(10, y, **SWORD) for y, name in enumerate("bcd", 1)})
    turn = Turn(fight)
    assert (fight.a.at, "holds the doorway" in turn.reasons[0]) == ([2, 2], True)


def test_it_opens_a_door_and_attacks_through_it_in_one_turn():
    turn = Turn(Fight("...#...\n...+...\n...#...", a=ally(0, 0, **SWORD), b=foe(5, 1)))
    assert (len(turn.did(Interact)), len(turn.attacks)) == (1, 1)


def test_it_pulls_the_lever_that_raises_the_portcullis():
    levers = [{"at": [0, 0], "opens": [[3, 1]]}]
    fight = Fight("...#...\n...|...\n...#...", levers=levers, a=ally(2, 2, **SWORD), b=foe(6, 0, speed=0, hp=5))
    play_out(fight.battle)
    assert fight.state.winner == "party"


def test_a_glaive_strikes_from_10_ft():
    fight = Fight(a=ally(2, 5, weapons=["glaive"], abilities={"str": 16}), b=foe(8, 5, **SWORD))
    turn = Turn(fight)
    assert (len(turn.attacks), turn.reasons) == (1, ["keeps 10 ft off to strike B."])


def test_it_shoves_a_foe_into_the_pit():
    strong = {"skills": ["athletics"], "abilities": {"str": 18}, "weapons": ["club"]}
    turn = Turn(Fight(".......\n.....__\n.......", a=ally(0, 0, **strong), b=foe(4, 1, ac=19, weapons=["greataxe"])))
    assert [shove.effect for shove in turn.did(Shove)] == ["push"]


def test_it_aims_a_fireball_to_spare_its_friend():
    wizard = ally(2, 6, level=5, spells=["fireball", "fire-bolt"], slots=[0, 0, 1], abilities={"int": 16})
    fight = Fight(a=wizard, friend=ally(14, 6), b=foe(15, 6, **SWORD), c=foe(16, 4, **SWORD), d=foe(17, 8, **SWORD))
    (cast,) = (event for event in Turn(fight).events if isinstance(event, PowerUsed))
    assert (cast.power, sorted(cast.targets)) == ("fireball", ["b", "c", "d"])


def test_it_keeps_its_concentration():
    cleric = ally(2, 5, level=3, spells=["hold-person", "fire-bolt"], slots=[0, 3], abilities={"int": 18})
    fight = Fight(a=cleric, friend=ally(10, 9, **AXE), b=foe(12, 5, **AXE), c=foe(12, 2, **AXE))
    fight.do("cast", "a", spell="hold-person", targets=["b"], d20=[1])
    fight.end()
    fight.end(d20=[1])
    fight.end()
    turn = Turn(fight)
    assert ([cast.power for cast in turn.did(Cast)], "paralyzed" in fight.b.conditions) == (["fire-bolt"], True)


def test_it_heals_the_dying_with_its_bonus_action_and_still_attacks():
    cleric = ally(2, 5, spells=["healing-word"], slots=[2], **BOW)
    fight = Fight(a=cleric, friend=ally(6, 9, hero=True, hp=0, max_hp=20, **SWORD), b=foe(18, 5, **SWORD))
    turn = Turn(fight)
    assert (fight.friend.status, len(turn.attacks)) == ("up", 1)


def test_a_hurt_fighter_uses_second_wind_and_action_surge():
    turn = Turn(Fight(a=ally(5, 5, kind="brannoc", level=3, hp=8), b=foe(6, 5, hp=80, **SWORD)))
    assert {"second-wind", "action-surge"} <= {feature.power for feature in turn.did(UseFeature)}
    assert len(turn.attacks) == 2


def test_it_uses_a_spell_that_it_has_never_heard_of(tmp_path):
    (tmp_path / "own.toml").write_text("""
        [spells.frost-lash]
        school = "evocation"
        aim = "creature"
        range = 30
        do = [{ op = "save", ability = "con", damage = [{ dice = "3d8", type = "cold" }] }]""")
    fight = Fight(folder=tmp_path, definitions=["own.toml"], a=ally(2, 5, spells=["frost-lash"]), b=foe(12, 5))
    assert [cast.power for cast in Turn(fight).did(Cast)] == ["frost-lash"]


def test_it_readies_a_blow_for_a_foe_that_must_dash_to_reach_it():
    assert Turn(Fight(a=ally(2, 5, **SWORD), b=foe(13, 5, **SWORD))).did(Ready)


def test_surrounded_and_unable_to_do_much_it_dodges_to_buy_time_for_its_archers_but_not_alone():
    band = {name: foe(6, y, ac=20, **SWORD) for y, name in enumerate("bcd", 4)}
    archers = {name: ally(20, y, **BOW) for y, name in enumerate("xyz", 4)}
    held = ally(5, 5, ac=17, speed=0, weapons=["dagger"])
    assert Turn(Fight(a=held, **band, **archers)).did(Dodge)
    assert Turn(Fight(a=held, **band)).attacks


def test_what_it_does_cannot_depend_on_where_a_foe_is_hidden_or_on_the_dice():
    def orders(lair, seed):
        grid = "\n".join(["........%%%%"] * 5)
        fight = Fight(grid, seed=seed, sneak=foe(9, 2, **SWORD), a=ally(0, 2, **BOW), b=foe(7, 0, **SWORD))
        fight.do("hide", "sneak", d20=[20])
        fight.do("move", "sneak", to=lair)
        fight.end()
        play_one(fight.battle)
        return [entry.command for entry in fight.battle.history[4:]]

    assert orders([8, 4], 1) == orders([11, 0], 2) != []


def test_it_hunts_down_a_hidden_foe():
    fight = Fight("\n".join(["......%%%%%%"] * 5), sneak=foe(9, 2, hp=4), a=ally(0, 2, **SWORD))
    fight.do("hide", "sneak", d20=[17])
    fight.do("move", "sneak", to=[11, 4])
    while fight.battle.decider and fight.state.round < 40:
        fight.end() if fight.battle.decider == "sneak" and not fight.battle.prompt else play_one(fight.battle)
    assert fight.state.winner == "party"


@pytest.mark.parametrize("seed", range(3))
def test_two_archers_behind_walls_do_not_wait_for_ever(seed):
    grid = "\n".join(["." * 24] * 2 + ["..#" + "." * 18 + "#.."] * 3 + ["." * 24] * 2)
    fight = Fight(grid, seed=seed, a=ally(1, 3, **BOW), b=foe(22, 3, **BOW))
    play_out(fight.battle)
    assert fight.state.winner


@pytest.mark.parametrize("rules", ["standard", "srd", "drolanar", "forums"])
def test_every_turn_has_one_reason(rules):
    fight = Fight(rules=rules, a=ally(2, 5, kind="wren"), b=ally(3, 6, kind="oswin"), c=foe(14, 5, kind="ogre"))
    while fight.battle.decider:
        assert len(Turn(fight).reasons) == 1


@pytest.mark.parametrize("party", ["archers", "monsters"])
def test_it_beats_the_baseline_in_a_mirror_match(party):
    won, unfinished = score(mirror(HALVES["ruins"], PARTIES[party]), 14)
    assert (won >= 0.7, unfinished) == (True, 0)


def test_it_beats_the_baseline_among_ledges_and_in_the_air():
    won, unfinished = score(mirror(HALVES["ledges"], PARTIES["fliers"], heights=HEIGHTS["ledges"]), 6)
    assert (won >= 0.8, unfinished) == (True, 0)


def test_a_ranger_marks_a_foe_and_never_a_friend():
    fight = Fight(a=ally(2, 5, kind="wren", level=3), friend=ally(3, 5, kind="brannoc"), b=foe(14, 5, kind="ogre"))
    assert [cast.targets for cast in Turn(fight).did(Cast)] == [("b",)]


def test_a_crocodile_closes_with_one_who_throws_javelins_at_it():
    fight = Fight(a=ally(1, 1, kind="brannoc", level=1), it=foe(12, 2, kind="crocodile"))
    fight.do("move", "a", to=[4, 2])
    fight.end()
    assert not Turn(fight).did(Ready) and fight.it.at[0] <= 8


def test_a_vampire_whose_bite_needs_a_victim_strikes_with_what_it_can():
    heroes = {name: ally(4, y, kind=name, level=5) for y, name in enumerate(("brannoc", "ilsa", "nix"), 4)}
    turn = Turn(Fight(it=foe(5, 5, kind="vampire"), **heroes))
    assert (len(turn.attacks), turn.did(Dodge)) == (2, [])


def test_a_wyvern_takes_the_attacks_that_make_up_its_multiattack():
    turn = Turn(Fight(it=foe(5, 5, kind="wyvern"), a=ally(4, 5, hp=200)))
    assert len(turn.attacks) == 2


@pytest.mark.parametrize(("gap", "reckless"), [(4, True), (14, False)])
def test_a_berserker_is_reckless_only_on_a_turn_in_which_it_strikes(gap, reckless):
    fight = Fight(a=ally(1, 5, **BOW), it=foe(1 + gap, 5, kind="berserker"))
    fight.battle.submit(EndTurn())
    turn = Turn(fight)
    used = any(isinstance(event, PowerUsed) for event in turn.events)
    assert (used, bool(turn.attacks)) == (reckless, reckless)


def test_a_barbarian_does_not_spend_a_rage_that_would_end_with_the_turn():
    assert not Turn(Fight("." * 60, a=ally(0, 0, kind="hrolf", level=3), b=foe(55, 0, **BOW))).did(UseFeature)


def test_an_ogre_does_not_take_a_blow_to_step_away_and_throw_a_javelin():
    weak = ally(12, 5, hp=3, max_hp=20, spells=["fire-bolt"], level=5)
    turn = Turn(Fight(it=foe(5, 5, kind="ogre"), a=ally(4, 5, ac=20, **SWORD), b=ally(7, 5, ac=20, **SWORD), weak=weak))
    assert turn.attacks and not (turn.provoked and turn.attacks[0].ranged)


def test_an_ogre_clubs_the_foe_beside_it_rather_than_throw_past_it():
    weak = ally(10, 5, hp=3, max_hp=20, spells=["fire-bolt"], level=5)
    turn = Turn(Fight(it=foe(5, 5, kind="ogre"), a=ally(4, 5, ac=20, **SWORD), weak=weak))
    assert turn.attacks and not any(attack.roll.test.mode == "disadvantage" for attack in turn.attacks)


@pytest.mark.parametrize("level", ["simple", "tactical"])
@pytest.mark.parametrize(("kind", "opens"), [("wolf", False), ("goblin", True)])
def test_only_what_has_hands_opens_a_door(level, kind, opens):
    fight = Fight("...#...\n...+...\n...#...", it=foe(1, 1, kind=kind), a=ally(6, 1))
    while fight.state.turn == "it":
        play_one(fight.battle, level)
    assert any(isinstance(entry.command, Interact) for entry in fight.battle.history) == opens


def test_a_wizard_beside_an_ogre_casts_before_it_risks_running():
    wizard = ally(5, 5, kind="oswin", hp=14)
    turn = Turn(Fight(a=wizard, ogre=foe(6, 5, kind="ogre"), goblin=foe(14, 9, kind="goblin"), b=ally(0, 0, **SWORD)))
    assert isinstance(turn.commands[0], Cast)


@pytest.mark.parametrize(("kind", "wards"), [("orc", False), ("wight", True)])
def test_it_wards_against_the_undead_only_when_there_are_some(kind, wards):
    foes = {name: foe(9, y, kind=kind) for y, name in enumerate("bcd", 4)}
    priest = ally(1, 5, spells=["protection-from-evil-and-good"], slots=[1])
    assert bool(Turn(Fight(a=priest, **foes)).did(Cast)) == wards
