"""What holds for all the SRD's monsters, and for any stat block's text."""

from importlib import import_module
from pathlib import Path

import pytest

from game.ai.player import play_out
from game.content.creatures import srd
from game.content.creatures.prose import Passage, read_block
from game.content.creatures.prose.phrases import phrases
from game.content.creatures.prose.spells import idle_spells
from game.content.definitions.validation import check_definition
from game.model.creature import Stats
from tests.monsters.duels import PROVED
from tests.shipped import LIBRARY, PACK, monster
from tests.story import Fight, ally, foe

KINDS = sorted(srd.monster_ids())
ARENA = "\n".join(["." * 9] * 7)
TRIP = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 7 (2d4 + 2) piercing damage. "
TRIP += "If the target is a creature, it must succeed on a DC 11 Strength saving throw or be knocked prone."


def read(*passages):
    return read_block("Marsh Hound", Stats(), [Passage(*passage) for passage in passages], PACK)


def test_most_monsters_of_low_challenge_are_enforced_in_full():
    low = [sheet for sheet in map(monster, KINDS) if sheet.stats.challenge <= 5]
    assert len(low) == 245 and sum(not sheet.unenforced for sheet in low) >= 180


@pytest.mark.parametrize(
    ("kind", "gaps"),
    [
        ("wolf", ()),
        ("giant-toad", ("Swallow",)),
        ("specter", ("Incorporeal Movement",)),
        ("badger", ()),
        ("adult-red-dragon", ()),
    ],
)
def test_what_is_not_applied_in_full_is_named(kind, gaps):
    assert monster(kind).unenforced == gaps


def test_a_caster_names_the_combat_spells_that_the_game_lacks():
    block = read(("trait", "Spellcasting", "Cantrips (at will): fire bolt, thaumaturgy 9th level (1 slot): wish"))
    assert block.unenforced == ("Spellcasting (wish)",) and [spell.id for spell in block.casting.spells] == [
        "fire-bolt"
    ]
    assert idle_spells().keys() <= srd.spell_names().keys()


def test_every_definition_uses_words_that_the_engine_knows():
    for sheet in map(monster, KINDS):
        check_definition((sheet.traits, sheet.stats, sheet.gear), LIBRARY.ids("conditions"))


def test_every_phrase_has_a_story_or_says_why_it_has_no_bearing():
    for path in Path(__file__).parent.glob("test_*.py"):
        import_module(f"tests.monsters.{path.stem}")
    heard = {(kind, each.name): each.phrases for kind in KINDS for each in srd.stat_block(kind, PACK).readings}
    idle = {name for name, phrase in phrases().items() if phrase.table.keys() == {"moot"}}
    assert phrases().keys() - idle - {name for passage in PROVED for name in heard[passage]} == set()
    assert idle - {name for names in heard.values() for name in names} == set()


def test_pasted_text_reads_the_same_however_it_is_spaced():
    untidy = TRIP.replace("+4", "+ 4").replace("2d4 + 2", "2 d4+2").replace("creature, it", "creature,\r\n  it")
    assert read(("action", "Bite", untidy.replace("5 ft.", "5 feet"))).attacks == read(("action", "Bite", TRIP)).attacks
    assert read(("action", "Bite", TRIP)).attacks["bite"].riders


def test_a_trait_is_known_by_its_words_and_not_by_its_name():
    words = "The marsh hound has advantage on saving throws against spells and other magical effects."
    block = read(("trait", "Warded", words), ("trait", "Magic Resistance", "Spells bounce off it."))
    assert [trait.name for trait in block.traits if trait.modifiers] == ["Warded"]
    assert block.unenforced == ("Magic Resistance",)


def test_a_sentence_is_applied_whole_or_not_at_all():
    more = read(("action", "Bite", f"{TRIP} It also turns blue."))
    assert more.attacks["bite"].riders and "“It also turns blue”" in more.gaps["Bite"]
    hedged = read(("action", "Bite", TRIP.replace("prone.", "prone if it is Tuesday.")))
    assert not hedged.attacks["bite"].riders and hedged.unenforced == ("Bite",)


def test_an_action_whose_ending_is_unread_is_not_given():
    words = "One creature of the hound's choice within 20 ft. of it must succeed on a DC 10 Wisdom saving throw or be "
    block = read(("action", "Bay", f"{words}stunned. A whistle ends this."))
    assert block.unenforced == ("Bay",) and not any(trait.powers for trait in block.traits)


@pytest.mark.parametrize("rules", ["standard", "srd", "drolanar", "forums"])
def test_every_monster_finishes_a_battle(rules):
    for seed, kind in enumerate(KINDS):
        rival = ally(7, 3, kind="deva", hp=60)
        fight = Fight(ARENA, rules=rules, seed=seed, it=foe(1, 1, kind=kind), a=rival)
        play_out(fight.battle, "simple")
        assert fight.view.turn.over, kind
