"""Seeded random battles, and random commands for them."""

from pathlib import Path
from random import Random

from msgspec.structs import replace

from game.ai import simple
from game.battle.battle import Battle
from game.content.creatures import srd
from game.content.scenarios.reader import scenario_from
from game.geometry.squares import Space, cubes_of, squares_apart
from game.model import commands
from game.model.creature import Budget, Health
from game.model.effects import Traits
from game.model.errors import BadInput
from game.model.map_objects import Lever
from game.model.spellcasting import Concentration
from game.model.srd_terms import CONDITIONS, DAMAGE_TYPES, SKILLS
from game.preview.action_menu.choices import choices
from game.rules.creature.conditions import has, incapacitated
from game.rules.creature.grappling import grappled_by
from game.rules.creature.riding import mount_of
from game.rules.grid.board import board_of
from game.rules.grid.distance import distance
from game.rules.movement.falling import must_fall
from game.rules.movement.mover import gait_of
from game.rules.plans import FreePlan, plan
from game.rules.powers.known import powers_of
from game.rules.powers.resources import points_left, slots_left, uses_left
from game.rules.refusal import Refusal
from game.rules.traits.derived_stats import max_hp
from game.text.plans import explain
from game.text.prompts import option_texts, prompt_question
from tests.shipped import LIBRARY

RULESETS = ("standard", "srd", "drolanar", "forums")
MOVERS = ("harpy", "griffon", "ghost", "warhorse", "giant-spider", "ankheg", "giant-badger")
REACTIONS = ["shield", "counterspell", "hellish-rebuke"]


def random_battle(seed, size=(12, 9), remembers=True, keys=None, rugged=False, **scenario):
    """`keys` makes the keys of the first creatures, and `scenario` adds to the scenario's.

    A `rugged` one has ledges, fliers aloft, burrowers and riders.
    """
    random, (width, height) = Random(seed), size

    def square():
        return [random.randrange(width), random.randrange(height)]

    while True:
        rows = ["".join(random.choices("." * 45 + "###:~^%*,=|!++__OO", k=width)) for _ in range(height)]
        gates = [[x, y] for y, row in enumerate(rows) for x, mark in enumerate(row) if mark in "|+O"]
        table = {
            "grid": "\n".join(rows),
            "rules": RULESETS[seed % 4],
            "options": {"diagonals": random.choice(["equal", "alternating"]), "flanking": random.random() < 0.5},
            "walls": [[square(), square()]] if random.random() < 0.3 else [],
            "levers": [{"at": square(), "opens": gates[n::4]} for n in range(min(4, len(gates)))],
            "stunts": [{"at": gate, "dc": 10} for gate in gates[::3] if rows[gate[1]][gate[0]] != "O"],
            "creatures": {
                f"c{n}": {"side": ("party", "foes")[n % 2], "at": square(), **((keys and keys(n)) or _creature(random))}
                for n in range(random.randint(2, 6))
            },
        }
        table |= _with_heights(table, random) if rugged else {}
        try:
            return Battle.begin(scenario_from(table | scenario, Path()), seed, remembers)
        except BadInput:
            continue


def _with_heights(table, random):
    rows, creatures = table["grid"].splitlines(), dict(table["creatures"])
    heights = [[0] * len(row) for row in rows]
    for _ in range(4):
        left, top, level = random.randrange(len(rows[0])), random.randrange(len(rows)), random.choice((1, 1, 2, 4))
        for row in heights[top : top + 3]:
            row[left : left + 3] = [level] * len(row[left : left + 3])
    for n, kind in enumerate(random.sample(MOVERS, 2)):
        side, at = ("party", "foes")[n], [random.randrange(len(rows[0])), random.randrange(len(rows))]
        creatures[f"m{n}"] = {"side": side, "at": at, "kind": kind}
        if kind in ("harpy", "griffon", "ghost"):
            creatures[f"m{n}"]["elevation"] = 5 * (heights[at[1]][at[0]] + random.randrange(3))
        if kind in ("warhorse", "griffon", "giant-spider"):
            creatures[f"r{n}"] = {"side": side, "riding": f"m{n}", "weapons": ["lance"], "hero": True}
    stairs = ["".join("/" if mark == "^" else mark for mark in row) for row in rows]
    return {"grid": stairs, "heights": ["".join(map(str, row)) for row in heights], "creatures": creatures}


def _creature(random):
    weapons = random.sample(sorted(srd.weapons()), 2)
    spells = random.sample(sorted(LIBRARY.ids("spells")), 6) + random.sample(REACTIONS, 2)
    plain = {"weapons": weapons, "hero": random.random() < 0.5, "hp": random.randint(1, 30)}
    caster = {"spells": spells, "slots": [3] * 5, "level": 9, "hp": 50}
    hero = {"kind": random.choice(sorted(LIBRARY.ids("heroes"))), "level": random.randint(1, 5), "inspiration": True}
    monster = {"kind": random.choice(sorted(srd.monster_ids()))}
    return random.choice([plain, caster, hero, monster, monster]) | {"surprised": random.random() < 0.1}


def act_at_random(battle, random):
    """One command or answer, which may well be refused."""
    if battle.prompt:
        return battle.answer(random.choice([None, *range(len(battle.prompt.options))]))
    return _submit(battle, random_command(battle.view, random))


def random_command(view, random):
    who, roll = view.turn.active, random.random()
    if view.layout.ground.heights and random.random() < 0.3:
        return _with_height(view, who, random)
    if roll < 0.2:
        return simple.decide(view)[0]
    if roll < 0.32:
        command = commands.Move(who, to=_near(view, who, 4, random))
    elif roll < 0.62 and who in view.bodies:
        command = aimed(view, random.choice([each for each in choices(view, who) if not each.readied]), random)
    elif roll < 0.72:
        command = _any_action(view, who, random)
    elif roll < 0.78:
        squares = tuple(_near(view, _someone(view, who, random), 1, random) for _ in range(3))
        watch = random.choice(["in-reach", "in-sight", "attacks", "casts", commands.Enters(squares)])
        actions = [commands.AttackCommand(who, ""), commands.Shove(who, ""), _any_action(view, who, random)]
        command = commands.Ready(who, watch, random.choice(actions))
    else:
        command = commands.EndTurn() if roll < 0.92 else _any_dm_command(view, who, random)
    return replace(command, inspiration=random.random() < 0.05)


def _with_height(view, who, random):
    square, other = _near(view, who, 2, random), _someone(view, who, random)
    feet = 5 * (view.space(who).z + random.randint(-2, 2))
    powers = [grant.power.id for grant in powers_of(view, who)] or ["fireball"]
    return random.choice(
        [
            commands.Move(who, to=square, elevation=feet),
            commands.Move(who, to=_near(view, who, 1, random), elevation=feet),
            commands.Move(who, to=square, drop=True),
            commands.Jump(who, square),
            commands.Mount(who, other, random.random() < 0.2),
            commands.Dismount(who, random.choice([None, square])),
            commands.Shove(who, other, random.choice(["push", "prone"])),
            commands.Grapple(who, other),
            commands.Cast(who, random.choice(powers), point=square, elevation=feet),
            commands.Place(other, square, feet + 5),
        ]
    )


def _submit(battle, command):
    """A refusal is a sentence and spends nothing, and any other plan and prompt can be put into words."""
    planned, before = plan(battle.view, command), battle.roller.count
    said = isinstance(planned, Refusal) or explain(battle.view, planned)
    result = battle.submit(command)
    if isinstance(result, Refusal):
        assert result.reason.endswith(".")
        assert (battle.roller.count, battle.unfinished()) == (before, None)
        return result
    assert said or isinstance(planned, FreePlan)
    assert not battle.prompt or (
        prompt_question(battle.view, battle.prompt) and option_texts(battle.view, battle.prompt)
    )
    return result


def aimed(view, choice, random):
    who = choice.command.by
    first, second = _someone(view, who, random), _someone(view, who, random)
    point = _near(view, first, 1, random)
    if choice.levels:
        choice = choice.at_level(random.choice(choice.levels))
    if choice.aim == "none":
        return choice.command
    if choice.aim in ("creatures", "ally-and-foe"):
        alone = choice.aim == "creatures" and isinstance(plan(view, choice.at(first, second)), Refusal)
        return choice.at(first) if alone else choice.at(first, second)
    if choice.aim.startswith("creature"):
        return choice.at(first, point=None if choice.aim == "creature" else point)
    return choice.at(point=point)


def _any_action(view, who, random):
    """As a script might give it, whether or not the screen would offer it."""
    other, square = _someone(view, who, random), _near(view, who, 1, random)
    levers = [lever.at for _, lever in view.all(Lever) if squares_apart(Space.at(lever.at), view.space(who)) < 2]
    powers = [grant.power.id for grant in powers_of(view, who)] or ["fireball"]
    aimed = (commands.Grapple, commands.Disarm, commands.Overrun, commands.Tumble, commands.Stabilize)
    bare = (commands.Hide, commands.Search, commands.Escape, commands.Release, commands.Dash, commands.Stand)
    return random.choice(
        [
            random.choice(aimed)(who, other),
            random.choice(bare)(who),
            commands.Grapple(who, other),
            commands.Shove(who, other, random.choice(["push", "prone"]), random.choice([None, square])),
            commands.Help(who, other, random.choice([None, _someone(view, who, random)])),
            commands.AttackCommand(who, other, random.choice([None, *powers]), random.random() < 0.2),
            commands.Move(who, path=(square, _near(view, who, 2, random))),
            commands.Move(who, to=_near(view, who, 3, random)),
            commands.Interact(who, random.choice([square, *levers])),
            commands.Improvise(who, random.choice(SKILLS), dc=20, turns=random.randint(1, 2)),
            commands.Cast(who, random.choice(powers), target=other),
            commands.Cast(who, random.choice(powers), point=_near(view, other, 9, random)),
            commands.UseFeature(who, random.choice(powers), level=random.choice([None, 0, 3])),
        ]
    )


def _any_dm_command(view, who, random):
    other = random.choice(view.turn.order)
    return random.choice(
        [
            commands.Place(other, _near(view, who, 2, random)),
            commands.DmDamage(other, random.randint(0, 25), random.choice(DAMAGE_TYPES)),
            commands.DmHeal(other, random.randint(0, 9)),
            commands.GrantTempHp(other, random.randint(0, 6)),
            commands.SetCondition(other, add=random.choice(CONDITIONS), source=who),
            commands.SetCondition(other, remove=random.choice(CONDITIONS)),
            commands.Exhaust(other, random.randint(1, 3)),
            commands.Revive(other),
            commands.Fate(other, random.choice(["fled", "dead"])),
            commands.Inspire(other),
        ]
    )


def check_invariants(battle):
    view = battle.view
    board = board_of(view.layout)
    filled = [cube for body in view.bodies.values() if not mount_of(view, body.id) for cube in cubes_of(body.space)]
    assert battle.prompt or len(filled) == len(set(filled))
    for who, body in view.bodies.items():
        assert board.fits(body.space)
        assert body.space.z + body.space.span <= board.ceiling
        assert min((points_left(view, who), *slots_left(view, who))) >= 0
        assert view.get(who, Budget).moved >= 0 or "rampage" in view.get(who, Traits).ids
        assert all((uses_left(view, who, grant.power) or 0) >= 0 for grant in powers_of(view, who))
        if not battle.prompt:
            assert not must_fall(view, who)
            assert body.space.z >= board.ground_under(body.space) or gait_of(view, mount_of(view, who) or who).burrows
            assert view.bodies[mount_of(view, who) or who].space == body.space
            assert 0 <= view.get(who, Health).hp <= max_hp(view, who)
            assert not (incapacitated(view, who) and (view.find(who, Concentration) or grappled_by(view, who)))
            assert body.up or has(view, who, "unconscious")


def _someone(view, who, random):
    """Most likely a near one."""
    return min(view.turn.order, key=lambda other: (distance(view, who, other) or 40) * random.random())


def _near(view, who, squares, random):
    x, y = view.space(who).square
    return x + random.randint(-squares, squares), y + random.randint(-squares, squares)
