"""Every roll and every outcome of a command is one that its forecast gave, at that chance."""

import json
from random import Random

import pytest

from game.model.commands import DmDamage
from game.model.effects import Traits
from game.model.events import PowerUsed
from game.model.turn_state import LongAction
from game.preview.action_menu.choices import choices
from tests.battle.random_play import aimed, random_battle, random_command
from tests.forecast.definitions import random_definitions
from tests.forecast.promise import play_and_check
from tests.shipped import LIBRARY

CASTER = {"slots": [9] * 5, "level": 9, "hp": 45, "weapons": ["mace"], "abilities": {"int": 16}}


def play(battle, random, commands, favourites=()):
    """Returns the ids of the powers that were used."""
    used = set()
    for _ in range(commands):
        view, who = battle.view, battle.decider
        while battle.prompt:
            battle.answer(None)
        if not who or view.turn.over:
            break
        liked = (
            [each for each in choices(view, who) if each.id in favourites and not each.refusal]
            if favourites and who in view.bodies
            else []
        )
        command = (
            aimed(view, random.choice(liked), random)
            if liked and random.random() < 0.8
            else random_command(view, random)
        )
        used |= {event.power for event in play_and_check(battle, command, random) or () if isinstance(event, PowerUsed)}
    return used


@pytest.mark.parametrize("seed", range(40))
def test_whatever_heroes_and_monsters_do(seed):
    play(random_battle(seed, (8, 6)), Random(seed), 70)


@pytest.mark.parametrize("seed", range(30))
def test_whatever_they_do_among_ledges_in_the_air_and_in_the_saddle(seed):
    play(random_battle(seed, (8, 6), rugged=True), Random(seed), 70)


@pytest.mark.parametrize("spell", sorted(LIBRARY.entries("spells")))
def test_every_shipped_spell(spell):
    times = 0
    for seed in range(200):
        keys = CASTER | {
            "spells": [spell, "fire-bolt", "magic-missile"],
            "conditions": ["poisoned"] * (seed % 2),
            "hero": True,
            "weapons": ["quarterstaff"],
        }
        battle = random_battle(seed, (6, 5), keys=lambda n, keys=keys: n < 3 and keys)
        _ready_for(battle, spell)
        times += spell in play(battle, Random(seed), 30, [spell, f"{spell}:again"])
        if times == 2:
            return
    pytest.fail(f"{spell} was hardly ever cast")


def _ready_for(battle, spell):
    """The first to act is on the last turn of any long casting, with the dead or dying at hand if it needs them."""
    who, turns = battle.view.turn.active, LIBRARY.entries("spells")[spell].table.get("turns", 1)
    if turns > 1:
        battle._world.set(who, LongAction(spell, spell, turns - 1, 1))
        battle._world.commit()
    if damage := {"revivify": 500, "raise-dead": 500, "spare-the-dying": 45}.get(spell):
        battle.submit(DmDamage(battle.view.turn.order[-1], damage))


@pytest.mark.parametrize("feature", sorted(LIBRARY.entries("features")))
def test_every_shipped_feature(feature):
    for seed in range(4):
        hero = {
            "kind": ("brannoc", "ilsa", "nix", "hrolf")[seed],
            "level": 5,
            "features": [feature],
            "slots": [3],
            "hp": 15,
        }
        battle = random_battle(seed, (6, 5), keys=lambda n, hero=hero: n < 2 and hero)
        powers = [
            power.id for trait in battle.view.get("c0", Traits).traits if trait.id == feature for power in trait.powers
        ]
        play(battle, Random(seed), 25, powers)


@pytest.mark.parametrize("seed", range(40))
def test_random_definitions(seed, tmp_path):
    random = Random(seed)
    (path := tmp_path / "random.json").write_text(json.dumps(definitions := random_definitions(random)))

    def keys(_):
        return CASTER | {
            "spells": list(definitions["spells"]),
            "features": random.sample(list(definitions["features"]), 1),
        }

    play(random_battle(seed, (6, 5), keys=keys, definitions=[str(path)]), random, 40, list(definitions["spells"]))
