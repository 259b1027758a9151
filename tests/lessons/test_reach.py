"""The lessons on reach, opportunity attacks and fighting at close quarters."""

from game.geometry.squares import Space
from game.rules.grid.distance import distance
from tests.lessons.helpers import WORDS, taught


def test_attacking_the_prone():
    with taught("attacking-the-prone") as lesson:
        for _ in ("brannoc", "wren"):
            step = lesson.next()
            assert step.says(f"{step.chance} of the time") and step.mode == "normal"
        assert lesson.next().says("the bugbear is prone") and lesson.bugbear.conditions == ["prone"]
        near = lesson.next()
        assert near.says(f"within {near.distance} feet", f"have {near.mode}", f"jumps to {near.chance}")
        step = lesson.next()
        assert step.says(f"have {step.mode}", f"sinks to {step.chance}")
        step = lesson.next()
        assert step.says(f"a prone attacker has {step.mode}")
        assert not lesson.brannoc.action
        assert lesson.next().says("another action") and lesson.brannoc.action
        step = lesson.next()
        low, high = step.faces[0]
        assert step.says(f"the {low} would have missed, but the {high} hits")
        assert low + near.bonus < near.ac and step.rolls[0].success

        exercise = lesson.exercise()
        assert exercise.says(f"Wren has {lesson.ask('attack', 'wren', target='bugbear').mode} from back there")
        lesson.do("move", "wren", to=[5, 3])
        assert lesson.ask("attack", "wren", target="bugbear").mode == "normal"
        swing = lesson.do("attack", "wren", target="bugbear", with_="shortsword").attacks[0]
        assert exercise.says(f"a square and a weapon that have {swing.mode}")


def test_leaving_reach():
    with taught("leaving-reach") as lesson:
        step, start = lesson.next(), lesson.wren.at
        assert step.says("provokes nothing") and step.legal and step.provokes == []
        step = lesson.next()
        assert step.says("provokes an attack") and step.provokes == ["orc"]
        step = lesson.next()
        assert step.says("before she is out of her square", f"for {step.damage['wren']} damage", "she walks on")
        assert step.rolls[0].opportunity and step.rolls[0].target_at == start and lesson.wren.at == [1, 3]
        step = lesson.next()
        assert step.says("the orc's reaction", "stroll away for nothing") and step.legal and step.provokes == []
        assert not lesson.orc.reaction and distance(lesson.view, "oswin", "orc") == 5
        step = lesson.next()
        assert step.says("walking into a foe's reach is safe") and step.provokes == []
        assert lesson.hobgoblin.at[0] - step.plan.steps[-1].end.x == 1
        step = lesson.next()
        assert step.says("the hobgoblin strikes") and step.provokes == ["hobgoblin"]

        assert lesson.exercise().says("to the door without provoking anyone")
        assert lesson.hobgoblin.reaction
        assert not lesson.do("move", "oswin", to=[11, 5]).attacks
        assert "opens the door" in lesson.do("interact", "oswin", at=[12, 5]).text
        lesson.end()
        assert lesson.state.turn == "orc" and lesson.orc.reaction


def test_disengage_and_being_pushed():
    with taught("disengage") as lesson:
        run = lesson.next()
        assert run.says("the orc and the bugbear both get a swing") and run.provokes == ["orc", "bugbear"]
        step = lesson.next()
        assert step.says(f"action gone, but none of his {lesson.oswin.movement_left} feet") and not lesson.oswin.action
        step = lesson.next()
        assert step.says("same path now provokes nothing") and step.provokes == []
        assert [each.end for each in step.plan.steps] == [each.end for each in run.plan.steps]
        step = lesson.next()
        assert step.says("without a scratch") and not step.rolls
        walk, start = lesson.next(), lesson.bugbear.at[0]
        assert walk.says("Brannoc would get a swing") and walk.provokes == ["brannoc"]
        step = lesson.next()
        assert step.says(f"hurls it {5 * (lesson.bugbear.at[0] - start)} feet, to that very square", "never provokes")
        assert lesson.bugbear.at == list(walk.plan.steps[-1].end.square)
        assert [roll.by for roll in step.rolls] == ["vesper"] and lesson.brannoc.reaction

        assert lesson.exercise().says("shove the orc away", "walk off untouched")
        assert lesson.ask("move", "brannoc", to=[3, 5]).provokes
        lesson.do("shove", "brannoc", target="orc", effect="push")
        assert not lesson.do("move", "brannoc", to=[3, 5]).attacks


def test_reach_weapons():
    with taught("reach-weapons") as lesson:
        step = lesson.next()
        assert step.says(f"strike from {step.distance} feet") and step.legal
        assert lesson.intro.says(f"a glaive reaches {step.plan.attack.reach} feet")
        step = lesson.next()
        assert step.says("reaches only 5 feet. It cannot answer") and not step.legal and "reach of 5 ft" in step.text
        step = lesson.next()
        assert step.says(f"{step.damage['bugbear']} damage")
        step = lesson.next()
        assert step.says("coming closer never provokes") and not step.rolls
        step = lesson.next()
        assert step.says("provoke nothing") and step.legal and step.provokes == []
        step = lesson.next()
        swing = step.rolls[0]
        assert step.says(f"beyond {5 * (swing.target_at[0] - lesson.hrolf.at[0])} feet") and swing.opportunity

        assert lesson.exercise().says("just close enough to strike", "the bugbear gets no swing")
        home = lesson.hrolf.at
        lesson.refuses("attack", "hrolf", target="bugbear")
        lesson.do("move", "hrolf", to=[6, 3])
        lesson.do("attack", "hrolf", target="bugbear", d20=[2])
        assert not lesson.do("move", "hrolf", to=home).attacks and lesson.bugbear.reaction


def test_shooting_within_a_foes_reach():
    with taught("shooting-in-reach") as lesson:
        step = lesson.next()
        assert step.says(f"has {step.mode} while a foe is within {step.distance} feet")
        step = lesson.next()
        assert step.says(f"spoils her shot at the skeleton too: {step.chance}") and step.mode == "disadvantage"
        step = lesson.next()
        assert step.says("roll as usual") and step.mode == "normal"
        step = lesson.next()
        assert step.says(f"Fire Bolt has {step.mode}")
        assert lesson.next().says("the thug is paralyzed") and "paralyzed" in lesson.thug.conditions
        step = lesson.next()
        assert step.says("as close as ever", f"up to {step.chance}") and distance(lesson.view, "wren", "thug") == 5
        step = lesson.next()
        assert step.says("a single d20, and a hit") and len(step.faces[0]) == 1 and step.rolls[0].success

        bolt = lesson.ask("attack", "oswin", target="wolf", with_="fire-bolt")
        assert lesson.exercise().says(f"Fire Bolt has {bolt.mode}", "a cantrip that attacks the wolf without it")
        assert lesson.do("cast", "oswin", spell="shocking-grasp", target="wolf").attacks[0].mode == "normal"


def test_grapple_and_shove():
    with taught("grapple-and-shove") as lesson:
        step = lesson.next()
        assert step.says(f"wins, {step.rolls[0].total} to {step.rolls[1].total}", f"speed drops to {lesson.orc.speed}")
        step = lesson.next()
        assert step.says(f"double the cost. {WORDS[len(step.costs)]} squares take {step.cost} feet")
        assert set(step.costs) == {10}
        assert lesson.next().says("follows in his footsteps") and lesson.orc.at == list(
            step.plan.steps[-1].start.square
        )
        step = lesson.next()
        assert step.says("knock the orc prone") and lesson.orc.conditions == ["grappled", "prone"]
        assert lesson.next(refused=True).says(f"speed of {lesson.orc.speed}, the orc cannot stand")
        step = lesson.next()
        assert step.says("spends its action", f"{step.rolls[0].total} against {step.rolls[1].total}", "still held")
        assert "grappled" in lesson.orc.conditions and not lesson.orc.action
        assert "ties the contest, so nothing changes" in step.text

        exercise, (x, y) = lesson.exercise(), lesson.orc.at
        assert "falls 10 ft into the pit" in lesson.do("shove", "hrolf", target="orc", effect="push").text
        assert exercise.says(f"{5 * (lesson.orc.at[1] - y)} feet straight back") and lesson.orc.at[0] == x


def test_ready_the_lever_and_the_trapdoor():
    with taught("ready") as lesson:
        step = lesson.next()
        assert step.says(f"a run of {step.cost} feet") and Space(6, 3, 1) in [each.end for each in step.plan.steps]
        step = lesson.next()
        assert step.says("spends her action on Ready") and not lesson.ilsa.action
        assert "readies the lever for when" in step.text
        assert lesson.next().says("nothing has happened") and lesson.ilsa.reaction
        step = lesson.next()
        assert step.says(f"the orc falls, takes {step.damage['orc']} damage and lands prone")
        assert lesson.orc.at == [6, 3] and lesson.orc.conditions == ["prone"]
        assert lesson.next(refused=True).says(f"with {lesson.orc.movement_left} feet left, it cannot even stand")
        assert lesson.next().says("both her action and her reaction", "would have lapsed") and not lesson.ilsa.reaction

        assert lesson.exercise().says("Ready Wren's longbow for a foe coming into sight", "walk the gnoll round")
        assert lesson.ask("attack", "wren", target="gnoll").cover == "total"
        lesson.do("ready", "wren", when="in-sight", then={"do": "attack", "with": "longbow"})
        lesson.end()
        shots = lesson.do("move", "gnoll", to=[9, 3], d20=[2]).attacks
        assert [(shot.by, shot.target) for shot in shots] == [("wren", "gnoll")]
