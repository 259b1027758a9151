"""Whatever is not enforced says which clause is missing, and what happens instead."""

import pytest

from game.content.catalog import catalog
from game.model.creature import Identity
from tests.shipped import monster
from tests.story import Fight, ally


@pytest.mark.parametrize(
    ("kind", "name", "words"),
    [
        ("specter", "Incorporeal Movement", "Missing: passing through objects. Instead, walls and doors stop it."),
        ("giant-frog", "Swallow", "Instead, the creature cannot use this."),
        ("bulette", "Deadly Leap", "Instead, the creature cannot use this."),
        ("mummy", "Rotting Fist", "Instead, the maximum stays as it is."),
        ("androsphinx", "Teleport (legendary)", "Instead, it is never offered."),
    ],
)
def test_a_monster_says_what_is_missing_and_what_happens_instead(kind, name, words):
    assert words in monster(kind).gaps[name]


def test_every_name_has_its_explanation():
    for row in catalog("monsters") + catalog("heroes"):
        assert list(row["unenforced"]) == list(row.get("gaps", {})), row["id"]
        assert all(len(why.split()) > 6 for why in row.get("gaps", {}).values()), row["id"]


def test_every_spell_that_is_short_of_a_clause_says_what_happens_instead():
    caveats = [row["text"].partition("Not enforced: ")[2] for row in catalog("spells")]
    assert [caveat for caveat in caveats if caveat and "; " not in caveat] == []


def test_a_hero_beyond_its_class_says_what_it_has():
    gaps = dict(Fight(a=ally(0, 0, kind="oswin", level=9)).view.get("a", Identity).gaps)
    assert gaps["Wizard levels above 5"].endswith("Instead, it has the features and spell slots of level 5.")
