import json
import random

import pytest

from game.cli.main import main
from game.content.creatures import srd
from game.content.creatures.srd.source import entries
from game.content.creatures.statblocks import is_stat_block, monsters_from
from game.model.errors import BadInput
from tests.shipped import PACK
from tests.statblocks.printing import LAYOUTS, differences, played
from tests.statblocks.samples import HOUND, WARDEN
from tests.story import Fight, foe

SCORES = "STR DEX CON INT WIS CHA\n15 (+2) 14 (+2) 12 (+1) 3 (−4) 12 (+1) 6 (−2)"
AWKWARD = ("adult-brass-dragon", "ankheg", "goblin", "mage", "night-hag", "vampire-vampire", "werewolf-hybrid")


def one(text):
    (monster,) = monsters_from(text, PACK)
    return monster


def changed(old, new, text=HOUND):
    assert old in text
    return text.replace(old, new)


def command(capsys, *words):
    status = main([*map(str, words), "--json"])
    out, errors = capsys.readouterr()
    assert status == 0 or words[0] == "check", out
    return json.loads(out) if status == 0 else errors


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_pasted_srd_monster_plays_as_the_shipped_one(layout):
    for kind in (*AWKWARD, *random.Random(layout).sample(sorted(srd.monster_ids()), 8)):
        assert differences(kind, layout, 0) == [], kind


def test_check_says_what_was_understood(tmp_path, capsys):
    (path := tmp_path / "two.txt").write_text(f"\ufeff{HOUND}\n{WARDEN}", encoding="utf-8", newline="\r\n")
    hound, warden = command(capsys, "check", path)["creatures"]
    bite = {"id": "bite", "bonus": 4, "reach": 5, "damage": [{"dice": "2d4+2", "type": "piercing"}]}
    numbers = {"name": "Bog Hound", "size": "medium", "ac": 13, "max_hp": 22, "speed": 40, "swim": 30}
    assert hound.pop("gaps")["Marsh Light"].startswith("Missing: “Lanterns near the hound burn green")
    assert hound == numbers | {"unenforced": ["Marsh Light"], "attacks": [bite], "notes": []}
    assert (warden["ac"], warden["speed"], warden["fly"], warden["unenforced"]) == (18, 30, 40, [])
    assert [(each["id"], each.get("range")) for each in warden["attacks"]] == [("javelin", [30, 120]), ("brand", None)]


def test_a_2024_block_fights(tmp_path, capsys):
    (tmp_path / "two.txt").write_text(HOUND + WARDEN, encoding="utf-8")
    steps = [
        {"do": "attack", "by": "w", "target": "h", "with": "brand", "d20": [10], "dice": [1, 1, 6]},
        {"do": "attack", "by": "w", "target": "h", "with": "brand", "d20": [10, 10], "dice": [1, 1, 2]},
        {"do": "place", "target": "h", "at": [2, 0]},
        {"do": "end"},
        {"do": "end"},
        {"do": "feature", "by": "w", "name": "ash-cloud", "point": [4, 1], "d20": [20], "dice": [2, 2, 2, 2]},
    ]
    creatures = {
        "w": {"side": "foes", "at": [0, 0], "kind": "two.txt#Cinder Warden"},
        "h": {"side": "party", "at": [1, 0], "kind": "two.txt#bog-hound"},
    }
    scenario = {"grid": ["....."] * 3, "order": ["w", "h"], "creatures": creatures, "steps": steps}
    (path := tmp_path / "fight.json").write_text(json.dumps(scenario))
    done = command(capsys, "run", path)["steps"]
    assert [step["text"] for step in done if not step["ok"]] == []
    hound = [step["creatures"]["h"] for step in done]
    # The fire needs advantage, which only the second blow has. The save halves the cloud.
    assert [each["hp"] for each in hound] == [17, 10, 10, 10, 10, 6]
    assert hound[0]["conditions"] == ["prone"]
    creatures["w"]["kind"] = "two.txt"
    path.write_text(json.dumps(scenario))
    assert "holds 2 stat blocks; say which, as in 'two.txt#Bog Hound'" in command(capsys, "check", path)


@pytest.mark.parametrize(
    ("words", "until"),
    [("the end of its next turn", "target-end"), ("the start of the hound's next turn", "user-start")],
)
def test_a_2024_rider_lasts_as_it_says(words, until):
    rider = (
        f"ing damage. Constitution Saving Throw: DC 11. Failure: The target has the Poisoned condition until {words}."
    )
    (save,) = one(changed("ing damage.", rider)).sheet.stats.attacks[0].riders
    assert (save.ability, save.dc, save.fail[0].conditions, save.fail[0].until) == ("con", 11, ("poisoned",), until)


def test_the_2024_header_is_applied():
    sheet = one(WARDEN).sheet
    traits = {trait.id: trait for trait in sheet.traits}
    assert (sheet.stats.saves, sheet.gear.armor.id, sheet.gear.shield) == ({"dex": 3, "wis": 3}, "breastplate", True)
    assert (traits["immune"].text, traits["condition-immunity"].text) == ("fire; poison", "exhaustion, poisoned")
    assert traits["initiative"].modifiers[0].add == 3
    assert traits["ash-cloud"].text.startswith("Dexterity Saving Throw") and traits["ash-cloud"].powers[0].recharge == 5


@pytest.mark.parametrize(
    "text",
    [
        HOUND.replace("\n", "\n\n"),
        HOUND.replace("\n", "\r"),
        " ".join(HOUND.replace("-\n", "").split()),
        HOUND.replace("\n", "<br>").replace("Speed", "<b>Speed</b>&nbsp;"),
        changed("Bog Hound", "Chapter 3: Marshes\n\nBOG HOUND"),
        changed("Bog Hound\n", "Bog Hound, "),
        changed("Armor Class 13 (natural armor)\nHit Points 22 (4d8 + 4)\nSpeed", "AC: 13; HP: 22 (4d8+4); Speed:"),
        changed("Armor Class ", "ARMOUR CLASS\n"),
        changed("Speed 40 ft., swim 30 ft.", "**Speed.** 40 feet, swim 30 feet"),
        changed("Speed 40 ft., swim 30 ft.", "speed 40ft,\nswim 30ft"),
        changed(SCORES, "STR DEX CON INT WIS CHA\n15 14 12 3 12 6\n+2 +2 +1 -4 +1 -2"),
        changed(SCORES, "Str 15, Dex 14, Con 12, Int 3, Wis 12, Cha 6"),
        changed(SCORES, "STR15(+2)DEX14(+2)CON12(+1)INT3(—4)WIS12(+1)CHA6(–2)"),
        changed(SCORES, "Strength: 15\nDexterity: 14\nConstitution: 12\nIntelligence: 3\nWisdom: 12\nCharisma: 6"),
        changed(SCORES, "STR: 15 (+2)\nDEX: 14 (+2)\nCON: 12 (+1)\nINT: 3 (-4)\nWIS: 12 (+1)\nCHA: 6 (-2)"),
        changed(SCORES, "S tr 15 +2 +2 D ex 14 +2 +2 C on 12 +1 +1\nI nt 3 −4 4 W IS 12 +1 +1 C ha 6 −2 −2"),
        changed(SCORES, "| STR | DEX | CON | INT | WIS | CHA |\n|-|-|-|-|-|-|\n| 15 | 14 | 12 | 3 | 12 | 6 |"),
        changed("Actions\n", ""),
        changed("Actions\n", "A CTIONS\n"),
        changed("Actions\nBite.", "**Actions**\n- **Bite**:"),
        changed("Actions\nBite.", "### Actions\n#### Bite\n"),
        changed("Bite. Melee Weapon Attack:", "_**Bite.** Melee Weapon Attack:_"),
        changed("Bite. Melee Weapon Attack:", "Bite\nMelee Weapon Attack:"),
        changed("Bite. ", "Bite "),
        f"```text\n{HOUND}```",
        HOUND + "Monsters of the Marsh",
        HOUND + "## Marsh folk\nThey live in fens.",
        changed("\nActions\n", " "),
        changed("Marsh Light. Lanterns", "Marsh Light\nThe lanterns", changed("Tactics. ", "Tactics\n")),
        changed("7 (2d4 + 2)", "2d4+2"),
        changed("target.\n", "target.\nSystem Reference Document 5.1 315\n316\n"),
        changed("Languages —", "Languages understands Common,\nSylvan"),
        changed("Languages —", "Languages any two\nlanguages"),
        changed("Challenge 1 (200 XP)\n", "") + "Challenge 1 (200 XP)",
        HOUND + "\nBog hounds haunt the fens. Few who hear them come home.",
    ],
    ids=lambda _: "",
)
def test_layout_makes_no_difference(text):
    assert played(one(text).sheet) == played(one(HOUND).sheet)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("Armor Class 13 (natural armor)\n", "", "line 2: the stat block that starts here has no Armor Class"),
        ("Hit Points 22 (4d8 + 4)\n", "", "has no Hit Points"),
        ("Speed 40 ft., swim 30 ft.\n", "", "has no Speed"),
        (SCORES, "", "has no ability scores"),
        ("Class 13", "Class l3", "line 3: Armor Class must be a number"),
        ("Points 22 (4d8 + 4)", "Points lots", "line 4: Hit Points must be a number"),
        ("4d8 + 4", "4000d8", "line 4: '4000d8' is past the limit"),
        ("2d4 + 2", "2000d4", "line 18: '2000d4' is past the limit"),
        ("40 ft., swim 30 ft.", "12 m", "line 5: Speed must be in feet"),
        (" 6 (−2)", "", "line 6: the ability scores cannot be told apart"),
        ("15 (+2)", "51 (+2)", "line 6: Strength must be one score from 1 to 30"),
        ("Skills", "Armor Class 15\nSkills", "line 8: Armor Class is given twice, and differs from line 3"),
        ("Bog Hound\n", "", "line 1: the creature's name must be"),
        ("Medium monstrosity, unaligned\n", "", "line 2: 'Armor Class 13 .* needs a name, then a size"),
        ("ing damage.", "ing damage.\nPup\nArmor Class 9\nHit Points 2", "line 22: 'Armor Class 9' needs a name"),
    ],
)
def test_a_missing_or_impossible_number_is_refused_by_its_line(old, new, said):
    with pytest.raises(BadInput, match=said):
        one(changed(old, new))


@pytest.mark.parametrize(
    ("old", "new", "note"),
    [
        ("Points 22", "Points 30", "line 4: 4d8+4 averages 22, not 30; 30 hit points are used"),
        ("22 (4d8 + 4)", "4d8 + 4", "line 4: there are only dice; their average of 22 hit points is used"),
        ("15 (+2)", "15 (+3)", "line 6: Strength 15 gives +2, not +3; the score is used"),
        ("7 (2d4", "9 (2d4", "line 18: in Bite, 2d4+2 averages 7, not 9; the dice are used"),
        ("Challenge 1 (200 XP)\n", "", "line 2: there is no challenge rating; it counts as 0"),
    ],
)
def test_a_doubtful_number_gets_a_note(old, new, note):
    assert one(changed(old, new)).notes == (note,)


@pytest.mark.parametrize(
    ("old", "new", "listed"),
    [
        ("(natural armor)", "(16 in mud)", "Armor Class: (16 in mud)"),
        ("swim 30 ft.", "glide 30 ft.", "Speed: glide 30 ft."),
        ("Perception +3", "Cooking +3", "Skills: Cooking +3"),
        ("darkvision", "heatsense", "Senses: heatsense 60 ft."),
        ("Senses", "Damage Resistances iron\nSenses", "Resist: iron"),
        ("Languages —", "Languages —\nDamage Threshold 5", "stat block: Damage Threshold 5"),
        ("Bite.", "Bite (Underwater Only).", "Bite"),
        ("Bite.", "Bite. (Underwater Only)", "Bite"),
        (") pierc-", ") magical pierc-", "Bite"),
        ("ing damage.", "ing damage plus 3 (1d6) cold damage if it is night.", "Bite"),
        ("ing damage.", "ing damage.\nLair Actions\nFog. The fen steams.", "Lair Actions"),
        (
            "ing damage.",
            "ing damage.\nHowl. Wisdom Saving Throw: DC 11, each dog. Failure: 3 (1d6) Cold damage.",
            "Howl",
        ),
        ("Pack Tactics.", "Speed Burst. The hound runs twice.\nPack Tactics.", "Speed Burst"),
    ],
)
def test_what_is_not_applied_is_listed(old, new, listed):
    sheet = one(changed(old, new)).sheet
    assert set(sheet.unenforced) == {"Marsh Light", listed}
    assert [len(attack.damage) for attack in sheet.stats.attacks] == [1]


def test_json_is_one_monster_or_a_list_and_is_checked(tmp_path):
    wolf, orc = (entries("Monsters")[kind] for kind in ("wolf", "orc"))
    assert [each.sheet.identity.name for each in monsters_from(json.dumps([wolf, orc]), PACK)] == ["Wolf", "Orc"]
    assert one(json.dumps(wolf | {"armor_class": 15, "reactions": None})).sheet.stats.ac == 15
    for key, value, said in [("speed", None, "Wolf: needs 'speed'"), ("strength", "high", "Wolf: strength: expected")]:
        with pytest.raises(BadInput, match=said):
            one(json.dumps(wolf | {key: value}))
    (path := tmp_path / "own.json").write_text('{"name": "Ann", "hp": 9}')
    assert not is_stat_block(path)


@pytest.mark.parametrize(
    "text", ["", "a shopping list", "x" * 700_000, "x\n" * 50_000, HOUND + "it " * 2000, "[{" * 9999], ids=len
)
def test_what_is_no_stat_block_or_too_long_is_refused(text):
    with pytest.raises(BadInput):
        monsters_from(text, PACK)


def test_a_pasted_block_keeps_its_hovering_and_its_burrowing(tmp_path):
    block = """Dust Wisp
Medium elemental, neutral
Armor Class 12
Hit Points 22 (5d8)
Speed 10 ft., burrow 20 ft., fly 30 ft. (hover)
STR DEX CON INT WIS CHA
10 (+0) 14 (+2) 10 (+0) 6 (-2) 10 (+0) 6 (-2)
Challenge 1 (200 XP)
"""
    (tmp_path / "wisp.txt").write_text(block)
    fight = Fight(folder=tmp_path, it=foe(1, 1, kind="wisp.txt"), twin=foe(3, 1, kind="wisp.txt", elevation=10))
    fight.do("move", "it", to=[1, 1], elevation=-10)
    fight.do("condition", target="twin", add="prone")
    assert (fight.it.elevation, fight.twin.elevation) == (-10, 10)
