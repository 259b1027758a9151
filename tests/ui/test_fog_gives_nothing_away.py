"""Changing what a side cannot see changes nothing on its screen, or in what the computer would do for it.

A random battle is played for a while. Its twin then has unseen foes moved, hurt, killed, added and removed, unexplored
ground repainted and raised, and unseen doors opened or shut. A change that the side would perceive is left out.

It does not cover unexplored ground within `NEAR` squares of explored ground, since walls and cliffs shape their
neighbours' pictures and cast shadows on them. Nor does it cover the pictures of Tiled maps, sound, or timing.
"""

from pathlib import Path
from random import Random

import pygame
import pytest
from msgspec.structs import replace

from game.ai.player import LEVELS, intent_of, play_one
from game.battle.battle import Battle
from game.content.scenarios.reader import scenario_from
from game.geometry.square_sets import unpacked
from game.model.creature import Health, Identity, Position
from game.model.dice import Roller
from game.model.map_objects import Gate
from game.model.turn import BATTLE, Turn
from game.rules.fog.ground_senses import sets_of
from game.rules.fog.memory import knowledge_of
from game.rules.grid.board import board_of
from game.rules.perception import as_known_to
from tests.ui.driver import Player

WIDTH, HEIGHT, NEAR = 28, 12, 3


def battle_for(random):
    rows = [random.choices(".#:=", (84, 8, 5, 3), k=WIDTH) for _ in range(HEIGHT)]
    heights = [["0"] * WIDTH for _ in rows]
    for x in (7, 14, 21):
        for y, row in enumerate(rows):
            row[x - 1 : x + 2] = ".+." if y % 5 == x % 5 else [row[x - 1], "#", row[x + 1]]
        top = random.randrange(HEIGHT - 3)
        for row in heights[top : top + 3]:
            row[x - 4 : x - 2] = random.choice("0123") * 2
    creatures = {}
    kinds = ["ilsa", "wren", "goblin", "goblin", "orc", "skeleton", "hobgoblin", "zombie"]
    for number, (kind, x, y) in enumerate(
        zip(kinds, (1, 2, 5, 10, 12, 17, 23, 26), random.sample(range(HEIGHT), 8), strict=True)
    ):
        rows[y][x] = "."
        creatures[f"{kind}-{number}"] = {"side": "foes" if number > 1 else "party", "kind": kind, "at": [x, y]}
    creatures["ilsa-0"] |= {"level": 5, "light": "torch"}
    creatures["wren-1"] |= {"level": 5}
    table = {"grid": list(map("".join, rows)), "heights": list(map("".join, heights)), "creatures": creatures}
    table |= {"fog_of_war": True, "lighting": random.choice(["bright", "dark"]), "ceiling": 60}
    battle = Battle.begin(scenario_from(table, Path()), random.randrange(1000))
    for _ in range(random.randrange(40)):
        if battle.decider:
            play_one(battle)
    while battle.decider and (battle.prompt or battle.view.side(battle.decider) != "party"):
        play_one(battle)
    return battle


def changed(parts, kind, **fields):
    return tuple(replace(part, **fields) if isinstance(part, kind) else part for part in parts)


def with_order(entities, active, order):
    return entities | {BATTLE: changed(entities[BATTLE], Turn, order=tuple(order), index=order.index(active))}


def a_change(random, battle):
    """Its kind, and the setting and entities after it. None if there is nothing of that kind to change."""
    view, setting, entities = battle.view, battle.setting, battle.snapshot()
    survey, contacts, _ = knowledge_of(view, "party")
    sets, board, order = sets_of(view), board_of(view.layout), list(view.turn.order)
    unseen = [who for who in view.bodies if who not in as_known_to(view, "party").bodies]
    taken = {body.space.square for body in view.bodies.values()}
    free = [s for s in sets.squares(sets.all) if setting.ground.at(s) in ".:" and s not in taken]
    kind = random.choice(["move", "hurt", "kill", "add", "remove", "paint", "raise", "door"])
    who, place = random.choice(unseen or [None]), Position.of(board.standing(random.choice(free)))
    near = unpacked(survey.explored)
    for _ in range(NEAR):
        near = sets.grown(near)
    far = [square for square in free if not sets.has(near, square)]
    if kind in ("paint", "raise") and far:
        ground = setting.ground
        rows, heights = list(map(list, ground.rows)), list(map(list, ground.heights))
        for x, y in random.sample(far, min(8, len(far))):
            if kind == "paint":
                rows[y][x] = random.choice("#:~=")
            else:
                heights[y][x] = random.randrange(3)
        ground = replace(ground, rows=tuple(map("".join, rows)), heights=tuple(map(tuple, heights)))
        return kind, replace(setting, ground=ground), entities
    if kind == "door":
        key, gate = random.choice([(key, gate) for key, gate in view.all(Gate) if gate.at not in taken])
        return kind, setting, entities | {key: (replace(gate, open=not gate.open),)}
    if who and kind == "move":
        return kind, setting, entities | {who: (*(p for p in entities[who] if not isinstance(p, Position)), place)}
    if who and (kind == "hurt" or (kind == "kill" and unseen[1:])):
        health = {"hp": 1} if kind == "hurt" else {"hp": 0, "status": "dead"}
        return kind, setting, entities | {who: changed(entities[who], Health, **health)}
    if who and kind == "add":
        order.insert(random.randrange(len(order)), new := f"extra-{len(order)}-{random.randrange(1000)}")
        parts = [part for part in changed(entities[who], Identity, name="Extra") if not isinstance(part, Position)]
        return kind, setting, with_order(entities | {new: (*parts, place)}, view.turn.active, order)
    if kind == "remove" and unseen[1:] and who not in contacts.creatures and not was_ever_met(battle, who):
        del entities[who]
        order.remove(who)
        return kind, setting, with_order(entities, view.turn.active, order)
    return None


def was_ever_met(battle, who):
    return any(who in getattr(event, "spotted", ()) and event.side == "party" for event in battle.events)


def twin_of(random, battle):
    """And the kinds of change that it has."""
    known, kinds = knowledge_of(battle.view, "party"), set()
    for _ in range(24):
        if change := a_change(random, battle):
            kind, setting, entities = change
            twin = Battle(setting, entities, Roller(battle.roller.seed, battle.roller.count))
            twin.history = list(battle.history)
            twin.amend()
            if knowledge_of(twin.view, "party") == known:
                battle, kinds = twin, kinds | {kind}
    return battle, kinds


def pictures(battle, squares):
    player = Player(size=(1280, 720))
    player.shell.play(battle)
    player.settle()
    taken = [pygame.image.tobytes(player.surface, "RGB")]
    for square in squares:
        player.hover(square)
        taken.append(pygame.image.tobytes(player.settle().surface, "RGB"))
    player.send(pygame.Event(pygame.KEYDOWN, key=pygame.K_d, mod=0))
    return [*taken, pygame.image.tobytes(player.settle().surface, "RGB")]


@pytest.mark.parametrize("seed", range(8))
def test_what_a_side_cannot_see_changes_nothing_for_it(seed):
    random = Random(seed)
    battle = battle_for(random)
    twin, kinds = twin_of(random, battle)
    assert battle.decider
    assert len(kinds) >= 4
    for level in LEVELS:
        assert intent_of(as_known_to(twin.view, "party"), level) == intent_of(as_known_to(battle.view, "party"), level)
    x = battle.view.space(battle.decider).x
    squares = [(min(WIDTH - 1, x + random.randrange(10)), random.randrange(2, HEIGHT - 2)) for _ in range(4)]
    squares += [body.space.square for body in as_known_to(battle.view, "party").bodies.values()][:3]
    same = [one == other for one, other in zip(pictures(battle, squares), pictures(twin, squares), strict=True)]
    assert all(same), same
