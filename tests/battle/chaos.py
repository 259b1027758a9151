"""Seeded random battles, and random commands for them."""

from pathlib import Path
from random import Random

from msgspec.structs import replace

from game.ai.player import play_one
from game.battle.battle import Battle
from game.content import srd
from game.content.creatures import shipped_heroes
from game.content.library import shelf
from game.content.scenarios import scenario_from
from game.geometry.squares import squares_of
from game.model import commands
from game.model.creature import Budget, Health
from game.model.errors import BadInput
from game.model.vocabulary import CONDITIONS, DAMAGE_TYPES
from game.rules.board import board_of
from game.rules.choices import choices
from game.rules.derived import max_hp
from game.rules.distance import distance

RULESETS = ("standard", "srd", "drolanar", "forums")
WIDTH, HEIGHT = 12, 9


def random_battle(seed):
    random = Random(seed)
    weapons, kinds = sorted(srd.weapons()), sorted(srd.monster_ids())
    while True:
        grid = "\n".join("".join(random.choices("." * 45 + "###:~^%*,=|!++__O", k=WIDTH)) for _ in range(HEIGHT))
        creatures = {}
        for number in range(random.randint(2, 6)):
            plain = {"weapons": random.sample(weapons, 2), "hero": random.random() < 0.5, "hp": random.randint(1, 30)}
            caster = {"spells": random.sample(sorted(shelf("spells")), 5), "slots": [3] * 5, "level": 9, "hp": 50}
            hero = {"kind": random.choice(sorted(shipped_heroes())), "level": random.randint(1, 5), "inspiration": True}
            keys = random.choice([plain, caster, hero, {"kind": random.choice(kinds)}, {"kind": random.choice(kinds)}])
            creatures[f"c{number}"] = {"side": ("party", "foes")[number % 2], "at": list(_square(random)), **keys}
        options = {"diagonals": random.choice(["equal", "alternating"]), "flanking": random.random() < 0.5}
        walls = [[list(_square(random)), list(_square(random))]] if random.random() < 0.3 else []
        table = {"grid": grid, "creatures": creatures, "rules": RULESETS[seed % 4], "options": options, "walls": walls}
        try:
            return Battle.begin(scenario_from(table, Path()), seed)
        except BadInput:
            continue


def act_at_random(battle, random):
    """One command or answer, which may well be refused."""
    view = battle.view
    who, other, roll = view.turn.active, random.choice(view.turn.order), random.random()
    if battle.prompt:
        return battle.answer(random.choice([None, *range(len(battle.prompt.options))]))
    if roll < 0.3:
        return play_one(battle, "simple")
    if roll < 0.5:
        x, y, _ = view.space(who)
        return battle.submit(commands.Move(who, to=(x + random.randint(-4, 4), y + random.randint(-4, 4))))
    if roll < 0.8 and who in view.bodies:
        return battle.submit(_aimed(view, random.choice(choices(view, who)), random))
    if roll < 0.9:
        return battle.submit(commands.EndTurn())
    rulings = [
        commands.Place(other, _square(random)),
        commands.Hurt(other, random.randint(0, 25), random.choice(DAMAGE_TYPES)),
        commands.Heal(other, random.randint(0, 9)),
        commands.GrantTempHp(other, 4),
        commands.SetCondition(other, add=random.choice(CONDITIONS), source=who),
        commands.SetCondition(other, remove=random.choice(CONDITIONS)),
        commands.Exhaust(other, random.randint(1, 3)),
        commands.Revive(other),
        commands.Inspire(other),
    ]
    return battle.submit(random.choice(rulings))


def _aimed(view, choice, random):
    who = choice.command.by
    near = sorted(view.turn.order, key=lambda other: distance(view, who, other) * random.random() + 9 * (other == who))
    x, y, _ = view.space(near[0])
    point = x + random.randint(-1, 1), y + random.randint(-1, 1)
    if choice.levels:
        choice = choice.at_level(random.choice(choice.levels))
    match choice.aim:
        case "none":
            return replace(choice.command, inspiration=random.random() < 0.1)
        case "ready":
            then = _aimed(view, random.choice([each for each in choices(view, who) if each.aim != "ready"]), random)
            watches = ["in-reach", "in-sight", "attacks", "casts", commands.Enters((point,))]
            deeds = [then, commands.Strike(who, ""), commands.Move(who, to=point)]
            return commands.Ready(who, random.choice(watches), random.choice(deeds))
        case "point" | "square":
            return choice.at(point=point)
        case "creature-and-square":
            return choice.at(near[0], point=point)
    return choice.at(*near[: 1 if choice.aim == "creature" else random.randint(1, 2)])


def check_invariants(battle):
    view = battle.view
    filled = [square for body in view.bodies.values() for square in squares_of(body.space)]
    assert battle.prompt or len(filled) == len(set(filled))
    for who, body in view.bodies.items():
        assert board_of(view.layout).fits(body.space)
        assert 0 <= view.get(who, Health).hp <= max_hp(view, who)
        assert view.get(who, Budget).moved >= 0


def _square(random):
    return random.randrange(WIDTH), random.randrange(HEIGHT)
