"""The rules reference follows a ruleset's values, and has an article for whatever a battle can bring up."""

from pathlib import Path
from typing import get_args

import pytest

from game.ai.player import play_one
from game.battle.battle import Battle
from game.content.catalog import locate
from game.content.reference.index import Index
from game.content.rulesets import read_rulebook, shipped_rulesets, with_options
from game.content.scenarios.reader import read_scenario, scenario_from
from game.model.events import Attacked, EffectChanged, Event, InitiativeRolled, Rolled
from game.model.notices import Notice
from game.model.ruleset import Ruleset
from game.text.log import narrate
from game.text.roll_breakdown import breakdown_of
from game.ui.kit.icons import has_icon

BRAWL = {
    "goal": {"kind": "hold", "rounds": 4},
    "grid": "\n".join(["............", "...::..#....", ".......#....", "..~~........", "............"]),
    "creatures": {
        kind: {"kind": kind, "side": side, "at": [x, y]}
        for side, x, kinds in (
            ("party", 0, ("amara", "hrolf", "nix", "vesper")),
            ("foes", 10, ("ghoul", "cult-fanatic", "red-dragon-wyrmling", "zombie", "giant-frog")),
        )
        for y, kind in enumerate(kinds)
    },
}


def said(key, rules="standard", **options):
    article = Index(with_options(read_rulebook(rules), options)).find(key)
    return " ".join(f"{passage.lead} {passage.text}" for passage in article.passages)


def rules_behind(battle):
    """Every id that the log of this battle, or a term of one of its rolls, can ask for."""
    for line in narrate(battle.view, battle.events):
        yield line.rule
        working = breakdown_of(battle.view, line.event)
        yield from (row.rule for row in (working.rows if working else ()))
    for event in battle.events:
        rolls = event.rolls if isinstance(event, InitiativeRolled) else ()
        for roll in [event.roll] if isinstance(event, Attacked | Rolled) else rolls:
            yield from (term.rule for term in roll.test.terms + roll.test.against)
        if isinstance(event, EffectChanged):
            yield event.trait


@pytest.mark.parametrize("rules", shipped_rulesets())
def test_every_line_and_term_of_the_computers_battles_has_its_article(rules):
    kinds, asked = set(), set()
    for scenario in (read_scenario(locate("gatehouse"), rules), scenario_from(BRAWL, Path(), rules)):
        battle = Battle.begin(scenario, 3)
        while battle.decider and battle.view.turn.round <= 4:
            play_one(battle)
        index, keys = Index(battle.view.book, battle.view), set(rules_behind(battle))
        assert [key for key in keys if not index.find(key)] == []
        kinds, asked = kinds | set(map(type, battle.events)), asked | keys
    assert len(asked) > 35
    assert {kind.__name__ for kind in set(get_args(Event)) - set(get_args(Notice)) - kinds} <= {
        "GateMoved",
        "Perceived",
        "ZoneChanged",
        "TimePassed",
    }


def test_numbers_and_variants_come_from_the_values():
    assert "Crawling costs 5 ft more" in said("prone")
    assert "Crawling costs 10 ft more" in said("prone", "drolanar")
    assert "option is off" in said("flanking")
    assert "both have advantage" in said("flanking", flanking=True)
    assert "Creatures give no cover" in said("cover", creature_cover=False)
    assert "hit points" in said("damage")
    assert "A hit deals a wound" in said("damage", "forums")
    assert "Moderate fire wound" in said("fireball", "forums")


def test_a_house_rule_is_followed_whatever_it_is_called(tmp_path):
    (tmp_path / "forums.toml").write_text('extends = "standard"\nname = "Forums and Dragons"\ncrawl_extra_feet = 35')
    index = Index(read_rulebook(tmp_path / "forums.toml"))
    assert [passage.text[:20] for passage in index.find("prone").passages if passage.differs] == [
        "Crawling costs 35 ft"
    ]
    assert index.find("wounds") is None
    assert [article.name for article in index.related(index.articles[0])] == ["Prone"]


def test_each_value_that_a_house_rule_can_change_changes_an_article():
    usual, others = read_rulebook().ruleset, [read_rulebook(name).ruleset for name in shipped_rulesets()]
    options = {"flanking": True, "diagonals": "alternating", "creature_cover": False}
    options |= {"high_ground": True, "underwater_combat": False}
    # A pack changes definitions and no written rule; `test_packs` has that.
    for name in set(Ruleset.__struct_fields__) - {"id", "name", "text", "pack"} - set(options):
        options[name] = next(getattr(other, name) for other in others if getattr(other, name) != getattr(usual, name))
    for name, value in options.items():
        assert any(article.differs for article in Index(with_options(read_rulebook(), {name: value})).articles), name


def test_every_link_and_icon_leads_somewhere():
    indexes = [Index(read_rulebook(name)) for name in shipped_rulesets()]
    articles = [article for index in indexes for article in index.articles]
    assert {key for article in articles for key in article.see if not any(i.find(key) for i in indexes)} == set()
    assert {article.icon for article in articles if not article.defined and not has_icon(article.icon)} == set()


def test_a_search_puts_names_before_mentions_and_minds_no_case_or_apostrophe():
    index = Index(read_rulebook())
    assert index.search("  COVER ")[0].name == "Cover"
    assert index.search("hunter's mark")[0].id == "hunters-mark"
    assert [article.name for article in index.search("lever gates")] == ["Doors, levers and weapons"]
    assert index.search("[(*") == []
