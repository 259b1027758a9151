import tomllib

import pytest

from game.content.catalog import catalog, locate
from game.content.creatures.srd.monsters import monster_ids
from game.content.io.files import DATA, read_table
from game.content.scenarios.reader import read_scenario
from game.model.creature import Identity
from game.ui.kit import art
from tests.shipped import PACK, monster


def identity_in(parts):
    return next((part for part in parts if isinstance(part, Identity)), None)


@pytest.mark.parametrize("skirmish", [row["id"] for row in catalog("scenarios")])
def test_everyone_in_a_shipped_skirmish_has_a_portrait_of_their_own(skirmish):
    cast = list(filter(None, map(identity_in, read_scenario(locate(skirmish)).entities.values())))
    assert cast
    for one in cast:
        assert one.portrait in art.listing("portraits"), one.name
        if one.kind in monster_ids():
            # Age aside: a wolf's face will not do for a dire wolf, nor a type's for anyone.
            assert one.portrait == one.kind.removeprefix("young-").removeprefix("adult-"), one.name


def test_no_two_heroes_share_a_face():
    faces = [tomllib.loads(hero.path.read_text(encoding="utf-8"))["portrait"] for hero in PACK.own("heroes")]
    assert len(set(faces) & art.listing("portraits").keys()) == len(faces) > 0


@pytest.mark.parametrize(
    ("kind", "portrait"),
    [
        ("adult-black-dragon", "black-dragon"),
        ("white-dragon-wyrmling", "white-dragon-wyrmling"),
        ("giant-wolf-spider", "spider"),
        ("swarm-of-rats", "swarm"),
        ("dragon-turtle", "dragon"),
        ("brown-bear", "beast"),
        ("crocodile", "crocodile"),
        ("giant-toad", "frog"),
        ("saber-toothed-tiger", "cat"),
        ("draft-horse", "horse"),
        ("hippogriff", "griffon"),
        ("giant-sea-horse", "shark"),
        ("warhorse-skeleton", "skeleton"),
    ],
)
def test_any_other_monster_takes_the_face_of_its_kin_or_its_type(kind, portrait):
    assert monster(kind).identity.portrait == portrait


def test_every_ending_in_the_table_of_kin_gives_some_monster_a_face_that_is_drawn():
    for portrait, kin in read_table(DATA / "portraits.toml").items():
        assert portrait in art.listing("portraits")
        for ending in kin:
            faces = {monster(kind).identity.portrait for kind in monster_ids() if f"-{kind}".endswith(f"-{ending}")}
            assert faces == {portrait}, ending
