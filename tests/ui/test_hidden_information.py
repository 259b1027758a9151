"""What the screen tells, and what it keeps to itself."""

import pygame
import pytest

from game.battle.load import open_battle
from game.geometry.squares import Space
from game.model.commands import AttackCommand, Dodge, EndTurn, Hide, Move
from game.model.events import Rolled
from game.model.scenario import Forced
from game.ui.kit import text
from game.ui.screenshot import shot
from game.ui.session.session import Session

MISTY = ["......%%%%......"] * 9
LURKER = 'at = [7, 1], name = "Lurker", control = "ai", weapons = ["longbow"]'
ANN = 'at = [1, 4], spells = ["fireball"], slots = [0, 0, 1], abilities = { wis = 18 }'


def script(player, *commands, d20=15):
    """The computer's part, played by hand."""
    for command in commands:
        player.session.playback.play(player.battle.submit(command, Forced(d20=(d20,))))
        player.session.playback.skip()
    return player


def picture(player):
    return pygame.image.tobytes(player.surface, "RGB")


def log(session):
    return [line.text for line in session.playback.log]


@pytest.fixture
def stalked(session):
    def begin(to=(6, 4), d20=15):
        player = script(session(grid=MISTY, orc=LURKER, ann=ANN), Hide("orc"), d20=d20)
        return script(player, Move("orc", to=to), EndTurn()).settle()

    return begin


def test_the_screen_is_the_same_wherever_a_hidden_foe_has_gone(stalked):
    def seen(player):
        pictures = [picture(player)]
        player.hover((6, 4))
        pictures.append(picture(player))
        player.pick("spell", "fireball")
        player.hover((6, 4))
        return [*pictures, picture(player)]

    player = stalked()
    assert "creature:orc" not in player.buttons
    assert seen(player) == seen(stalked(to=(9, 0)))


def test_walking_into_a_hidden_foe_does_not_name_it(stalked):
    player = stalked()
    player.click((6, 4))
    assert player.session.notice == "Something unseen is in the way."


def test_the_log_keeps_the_secret_after_the_foe_shows_itself_and_after_loading(stalked):
    player = stalked()
    script(player, EndTurn(), Move("orc", to=(8, 4)), AttackCommand("orc", "ann"))
    assert "orc" in player.session.shown.bodies
    assert any("longbow" in line for line in log(player.session))
    assert not any("moves" in line for line in log(player.session))
    assert log(Session(player.battle)) == log(player.session)


def test_a_search_brings_a_foe_back_to_the_board(stalked):
    player = stalked(d20=15)
    while "creature:orc" not in player.buttons:
        player.pick("action", "search")
        if "creature:orc" not in player.settle().buttons:
            script(player, EndTurn(), EndTurn()).send(pygame.Event(pygame.WINDOWEXPOSED))
        assert len(player.happened(Rolled)) < 20
    assert player.hover("orc").creature == "orc"


def test_a_hero_hides_from_the_tray_and_stays_on_the_board(session):
    player = session(
        grid=MISTY, ann="at = [7, 4], abilities = { dex = 30 }", orc='at = [1, 1], control = "ai"'
    ).settle()
    player.key(pygame.K_o)
    assert player.hover("choice:hide").targets[0].odds.chance == 1
    player.click("choice:hide")
    assert player.settle().hover("ann").creature == "ann"
    assert "Ann is hidden." in log(player.session)


def test_a_trapdoor_looks_like_floor_until_it_is_found(session):
    def hall(middle):
        grid = ["." * 9, f"....{middle}....", "." * 9]
        player = session(grid=grid, ann="at = [0, 0], abilities = { wis = 30 }, skills = ['perception'], level = 17",
                       orc='at = [8, 2], control = "ai"').settle()  # fmt: skip
        player.hover((4, 1))
        before = picture(player)
        player.pick("action", "search")
        return before, pygame.image.tobytes(
            player.settle().surface.subsurface(player.screen.camera.rect(Space(4, 1, 1))), "RGB"
        )

    trapped, plain = hall("O"), hall(".")
    assert trapped[0] == plain[0]
    assert trapped[1] != plain[1]


def test_a_light_lifts_the_darkness_round_its_bearer(session):
    player = session(grid=["*" * 16] * 3, ann='at = [0, 1], spells = ["light"]', orc="at = [15, 1]").settle()
    player.pick("spell", "light")
    player.click("ann")
    changes = player.settle().screen.board.changes
    assert [changes.get((x, 1)) for x in (4, 8, 9)] == [".", ",", None]


def test_the_card_of_a_creature_has_its_traits_and_defences(session, words):
    player = session(ann="at = [1, 4]", orc='at = [9, 4], kind = "zombie"').settle()
    player.hover("creature:orc")
    assert "Undead Fortitude. " in words()
    assert "Immunity: poison" in words()


@pytest.mark.parametrize("hero", ["oswin", "ilsa", "amara", "brannoc", "vesper"])
def test_forums_never_speaks_of_hit_points_or_slots(session, words, hero):
    player = session("forums", ann=f'at = [1, 4], kind = "{hero}", level = 5, potions = 1', orc="at = [9, 4]").settle()
    player.hover("creature:ann")
    player.hover("orc")
    for letter in (pygame.K_f, pygame.K_u, pygame.K_s):
        player.key(letter)
        for name in [name for name in player.buttons if name.startswith("choice:") and "@" not in name]:
            player.hover(name)
    for _ in range(2):
        player.key(pygame.K_TAB)
    assert "Wounds 0 of" in words()
    assert ("Spell points" in words()) is (hero != "brannoc")
    assert not [line for line in words().splitlines() if any(w in line for w in ("HP", "hit point", "slot"))]


def test_the_computers_reason_is_in_the_log(session, words):
    player = session(orc='at = [9, 4], control = "ai"', ann="at = [1, 4]")
    script(player, Dodge("orc", why="bides its time."), EndTurn()).settle()
    assert "Orc bides its time." in words()


def test_a_creature_that_splits_off_joins_the_board_and_leaves_on_undo(session):
    player = session(
        ann="at = [1, 4], weapons = ['longsword']", orc='at = [2, 4], kind = "ochre-jelly", ac = 1'
    ).settle()
    player.click("orc")
    player.settle().key(pygame.K_RETURN)
    assert len(player.settle().session.shown.bodies) == 3
    assert "orc-2" in player.session.humans
    player.click("undo")
    assert len(player.session.shown.bodies) == 2


def test_a_no_break_space_keeps_two_words_on_one_line():
    room = text.width("Range 20", 16) + 2
    assert text.wrap("Range 20\xa0ft", 16, room) == ["Range", "20\xa0ft"]


@pytest.mark.parametrize("size", [(16, 9), (1, 1), (400, 300)])
def test_a_picture_may_be_smaller_than_any_window(hall, size):
    assert shot(open_battle(str(hall()), default_seed=1).battle, size).size == size


def test_a_dash_that_a_hidden_foe_blocks_costs_nothing(stalked):
    player = stalked(to=(9, 4))
    before = player.battle.snapshot()
    assert player.hover((9, 4)).route.dash
    player.click((9, 4))
    player.session.advance(1)
    assert player.session.notice == "Something unseen is in the way."
    assert player.battle.snapshot() == before
    assert player.settle().session.actor == "ann"


def test_the_log_tells_the_other_player_that_an_action_is_readied_but_not_which(session):
    player = session(ann='at = [1, 1], weapons = ["longsword"]', orc="at = [15, 8]").settle()

    def log():
        return [line.text for line in player.settle().session.playback.log]

    player.pick("action", "ready")
    player.key(pygame.K_1)
    player.key(pygame.K_1)
    assert any("readies longsword for when" in line for line in log())
    player.key(pygame.K_SPACE)
    player.settle().key(pygame.K_RETURN)
    assert player.settle().session.actor == "orc"
    assert "Ann readies an action." in log() and not any("longsword" in line for line in log())
