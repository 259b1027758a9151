"""The lessons on height, mounts, water and light."""

from game.model.creature import Stats
from game.rules.actions.jump import jump_feet
from game.rules.grid.cover import cover
from tests.lessons.helpers import WORDS, taught


def test_cliffs_and_stairs():
    with taught("cliffs-and-stairs") as lesson:
        step = lesson.next()
        height = 5 * step.plan.steps[-1].end.z
        assert step.says(f"double, so this {height} foot cliff takes {step.cost} feet") and step.cost == 2 * height
        step = lesson.next()
        assert step.says(f"nothing more. Ilsa gains the same height for {step.cost} feet") and set(step.costs) == {5}
        step = lesson.next()
        assert step.says(f"full speed. The cliff costs {step.cost} feet") and step.cost == height
        assert lesson.next().says(f"hangs on the rock {lesson.brannoc.elevation} feet up")
        assert lesson.brannoc.movement_left == 0
        step = lesson.next()
        assert step.says(f"Ilsa is {step.distance} feet from the goblin")

        assert lesson.exercise().says("Dash, and climb over the lip")
        lesson.do("dash", "brannoc")
        lesson.do("move", "brannoc", to=[8, 2])
        assert lesson.brannoc.elevation == height


def test_the_high_ground():
    with taught("the-high-ground") as lesson:
        step = lesson.next()
        assert step.says(f"lip of a {lesson.wren.elevation} foot ledge", "no cover") and step.cover == "none"
        step = lesson.next()
        assert step.says(f"she has {step.cover} cover")
        step = lesson.next()
        assert step.says(f"{step.distance} feet below. Its axe cannot reach") and not step.legal
        assert lesson.next().says("steps well back")
        step, lines = lesson.next(), cover(lesson.view, "orc", "wren").blockers
        assert step.says(f"the ground blocks all {WORDS[lines.count('the ground')]} lines. That is {step.cover} cover")

        assert lesson.exercise().says("back to the lip, and shoot the scout")
        lesson.do("move", "wren", to=[5, 3])
        assert lesson.do("attack", "wren", target="scout").attacks[0].success


def test_jumping_and_falling():
    with taught("jumping-and-falling") as lesson:
        strength = lesson.view.get("hrolf", Stats).abilities.str_
        step = lesson.next()
        assert step.says(f"down one side of the chasm and up the other would cost Hrolf {step.cost} feet")
        assert lesson.next().says("half his Strength", f"a run of {30 - lesson.hrolf.movement_left} feet")
        assert [jump_feet(lesson.view, "hrolf", runs) for runs in (False, True)] == [strength // 2, strength]
        before = lesson.hrolf
        step = lesson.next()
        cleared, paid = lesson.hrolf.at[0] - before.at[0] - 1, before.movement_left - lesson.hrolf.movement_left
        assert step.says(f"clears {WORDS[cleared]} squares, and pays {paid} feet")
        assert lesson.next().says("behind the orc")
        step = lesson.next()
        assert step.says("1d6 for each 10 feet", f"takes {step.damage['orc']} damage and lands prone")
        assert "falls 20 ft" in step.text and "2d6" in step.text and lesson.orc.conditions == ["prone"]

        assert lesson.exercise().says("drop off the edge")
        lesson.do("move", "brannoc", to=[6, 5], drop=True)
        assert lesson.brannoc.conditions == ["prone"]


def test_in_the_air():
    with taught("in-the-air") as lesson:
        step = lesson.next()
        assert step.says(f"hangs {lesson.harpy.elevation} feet up. That is still within the reach") and step.legal
        step = lesson.next()
        assert step.says("no more than flying level", "provokes") and (set(step.costs), step.provokes) == (
            {5},
            ["brannoc"],
        )
        assert lesson.next().says(f"climbs to {lesson.harpy.elevation} feet")
        step = lesson.next()
        assert step.says(f"{step.distance} feet away") and not step.legal
        step = lesson.next()
        assert step.says("only Brannoc") and step.creatures == ["brannoc"]

        assert lesson.exercise().says("catches the harpy and spares Brannoc")
        assert lesson.ask("area", "mage", spell="fireball", point=[8, 4], elevation=30).creatures == ["harpy"]


def test_mounts():
    with taught("mounts") as lesson:
        assert lesson.next().says(
            f"half of Amara's speed, which is {lesson.amara.speed - lesson.amara.movement_left} feet"
        )
        assert lesson.amara.at == lesson.horse.at
        step = lesson.next()
        assert step.says(f"takes {lesson.horse.speed - lesson.horse.movement_left} of its {lesson.horse.speed} feet")
        step = lesson.next()
        assert step.says(f"{step.distance} feet off, which is just right for a lance") and step.mode == "normal"
        step = lesson.next()
        assert step.says("cannot reach") and not step.legal
        step = lesson.next()
        assert step.says(f"DC {step.rolls[0].dc} Dexterity save, and stays on") and lesson.amara.riding == "horse"

        assert lesson.exercise().says("run the orc through")
        assert lesson.do("attack", "amara", target="orc").attacks[0].success


def test_fighting_in_water():
    with taught("fighting-in-water") as lesson:
        step = lesson.next()
        assert step.says(f"his longsword has {step.mode}")
        step = lesson.next()
        assert step.says("as freely as on land") and step.mode == "normal"
        step = lesson.next()
        assert step.says(f"a bow has {step.mode} too")
        step = lesson.next()
        assert step.says(f"of {2 * step.damage['brannoc']} fire damage, Brannoc takes {step.damage['brannoc']}")
        step = lesson.next()
        assert step.says(f"the {WORDS[len(step.costs)]} squares of water on Wren's way east take {step.cost} feet")

        assert lesson.exercise().says("onto the bank")
        lesson.do("move", "brannoc", to=[9, 3])
        assert lesson.ask("attack", "brannoc", target="lizardfolk").mode == "normal"


def test_light_and_dark():
    with taught("light-and-dark") as lesson:
        step = lesson.next()
        assert step.says("bright light for 20 feet", f"so Oswin has {step.mode}") and "darkness" in step.text
        step = lesson.next()
        assert step.says(f"its arrow has {step.mode}")
        assert lesson.next().says(f"walks {lesson.oswin.speed - lesson.oswin.movement_left} feet")
        step = lesson.next()
        assert step.says("no disadvantage") and step.mode == "normal"
        step = lesson.next()
        assert step.says("lost its advantage") and step.mode == "normal"

        assert lesson.exercise().says("throw a Fire Bolt")
        assert lesson.do("cast", "oswin", spell="fire-bolt", target="goblin").attacks[0].success
