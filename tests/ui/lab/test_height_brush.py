import pygame

from game.model.creature import Riding
from game.ui.kit import palette, text
from game.ui.kit.fonts import Face
from tests.ui.lab.driver import DM


def feet(dm, y):
    return [5 * height for height in dm.editor.state.ground.height_rows[y][:6]]


def test_a_stroke_raises_each_square_once_and_is_one_undo():
    dm = DM()
    dm.click("tool:Height")
    dm.drag((1, 2), (4, 2), (1, 2))
    dm.drag((3, 2), (5, 2))
    assert feet(dm, 2) == [0, 5, 5, 10, 10, 5]
    dm.undo()
    dm.click("shaping:Lower 5 ft")
    dm.drag((0, 2), (1, 2))
    assert feet(dm, 2) == [-5, 0, 5, 5, 5, 0]
    dm.click("level:more")
    dm.drag((0, 2), (2, 2))
    assert feet(dm, 2) == [15, 15, 15, 5, 5, 0]


def test_the_ceiling_is_typed_and_goes_back_to_following_the_ground():
    dm = DM()
    dm.click("tool:Height")
    dm.click("ceiling:type")
    dm.key(pygame.K_a, pygame.KMOD_CTRL)
    dm.type("60 ft")
    dm.key(pygame.K_RETURN)
    assert dm.editor.state.ground.ceiling == 12
    dm.click("usual ceiling")
    assert dm.editor.state.ground.ceiling is None


def test_a_rider_is_seated_from_the_bottom_bar_and_dragged_with_its_mount():
    dm = DM()
    ogre, goblin = dm.add("Ogre", (6, 4)), dm.add("Goblin", (2, 2))
    dm.click("mount")
    dm.click("Ogre")
    dm.press((6, 4))
    dm.carry((9, 6))
    assert {dm.lab.session.shown.space(who).square for who in (ogre, goblin)} == {(9, 6)}
    dm.let_go()
    assert dm.view.get(goblin, Riding).mount == ogre and dm.view.space(ogre).square == (9, 6)


def test_a_creature_beside_a_cliff_is_lifted_from_the_bottom_bar():
    dm = DM()
    dm.click("tool:Height")
    dm.click("shaping:Set")
    dm.click((3, 2))
    orc = dm.add("Orc", (2, 2))
    dm.click("elevation:more")
    assert dm.view.space(orc).z == 1


def test_the_bottom_bar_has_room_for_the_longest_values_in_a_small_window(tmp_path, monkeypatch):
    path = tmp_path / "worm.toml"
    worm = '{ side = "foes", at = [0, 0], kind = "purple-worm", elevation = -100 }'
    rows = "........\n" * 8
    path.write_text(f'grid = """\n{rows}"""\ncreatures.worm = {worm}')
    cut, line = {}, text.line

    def spy(words, size, colour=palette.TEXT, face=Face.REGULAR, max_width=text.WIDEST):
        cut[words] = text.width(words, size, face) > max_width
        return line(words, size, colour, face, max_width)

    dm = DM(path)
    monkeypatch.setattr(text, "line", spy)
    dm.click("creature:worm")
    assert not any(cut[value] for value in ("Gargantuan", "247 / 247", "-100 ft"))
