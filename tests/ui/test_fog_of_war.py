"""Fog of war on the screen, for one player, for two who share it, and in the lab."""

import pygame

from game.battle.load import open_battle
from game.geometry.squares import Space
from game.lab.saving import draft
from game.model.commands import EndTurn, Move
from game.model.events import Moved
from game.ui import sound
from game.ui.board.fog import BLACK
from game.ui.screenshot import still
from game.ui.session.session import Session
from tests.ui.lab.driver import DM

FOG = "fog_of_war = true"
CORNER = ["............", "#########.##", "#########.##", "............", "............"]
DOORWAY = ["........."] + ["####.####"] * 5
AI = 'control = "ai"'


def colours(player, square):
    picture = player.surface.subsurface(player.screen.camera.rect(Space.at(square)).inflate(-8, -8))
    return {tuple(picture.get_at((x, y)))[:3] for x in range(0, picture.width, 3) for y in range(0, picture.height, 3)}


def brightness(player, square):
    return sum(pygame.transform.average_color(player.surface, player.screen.camera.rect(Space.at(square)))[:3])


def log(session):
    return [line.text for line in session.playback.log]


def test_unexplored_ground_is_black_and_remembered_ground_is_dim(session):
    player = session(
        grid=[*CORNER, "#" * 12, "." * 12], extra=FOG, ann="at = [8, 0]", orc=f"at = [0, 6], {AI}"
    ).settle()
    assert colours(player, (2, 4)) == {BLACK}
    assert "creature:orc" not in player.buttons
    lit = brightness(player, (2, 0))
    player.click((9, 4))
    assert len(colours(player.settle(), (2, 4))) > 1
    assert sum(BLACK) + 20 < brightness(player, (2, 0)) < 0.7 * lit


def test_a_walk_stops_when_it_brings_a_foe_into_view(session):
    player = session(grid=CORNER, extra=FOG, ann="at = [5, 0]", orc=f"at = [9, 4], {AI}").settle()
    player.click((11, 0))
    assert player.settle().view.space("ann").square == (8, 0)
    assert "creature:orc" in player.buttons
    assert log(player.session)[-2:] == ["Orc comes into view at [9, 4].", "Ann stops: a foe has been noticed."]
    player.click("undo")
    assert "creature:orc" not in player.buttons


def test_a_foe_shows_for_the_steps_in_view_and_leaves_a_marker(session):
    player = session(grid=DOORWAY, extra=FOG, ann="at = [4, 5]", orc=f"at = [1, 0], {AI}").settle()
    playback, places = player.session.playback, set()
    for command in (EndTurn(), Move("orc", to=(7, 0)), EndTurn()):
        playback.play(player.battle.submit(command))
        while playback.busy:
            playback.advance(0.01)
            places |= {body.space.square for body in playback.shown.bodies.values()}
            places |= {line.event.end.square for line in playback.log if isinstance(line.event, Moved)}
    assert places == {(4, 5), (3, 0), (4, 0), (5, 0)}
    assert playback.shown.markers == {"orc": Space(5, 0, 1)}
    assert log(Session(player.battle)) == log(player.session)


def test_unseen_turns_make_no_sound_and_fit_in_the_pause_between_turns(session, monkeypatch):
    def wait(**foes):
        player = session(grid=["..#......"] * 5, extra=FOG, ann="at = [0, 0]", **foes).settle()
        heard, frames = [], 0
        monkeypatch.setattr(sound, "play", lambda name, _: heard.append(name))
        # The clock is the frames', however long the computer takes.
        monkeypatch.setattr("game.ai.time_slicing.perf_counter", lambda: 0)
        player.session.end_turn()
        while player.session.running:
            player.send(seconds=0.01)
            frames += 1
        return heard, frames, log(player.session)

    one = wait(orc=f"at = [5, 0], {AI}")
    assert one == wait(orc=f"at = [5, 0], {AI}", orc2=f"at = [6, 2], {AI}", orc3=f"at = [8, 4], {AI}")
    assert one[0] == ["turn"]


def test_someone_who_only_watches_sees_everything(session):
    player = session(grid=CORNER, extra=FOG, ann=f"at = [0, 0], {AI}", orc=f"at = [0, 4], {AI}")
    assert set(player.session.shown.bodies) == {"ann", "orc"}
    assert player.session.shown.survey is None


def test_a_picture_shows_the_players_view():
    shown = still(open_battle("dark-tomb", default_seed=1).battle).session.shown
    assert {body.side for body in shown.bodies.values()} == {"party"}


def test_two_people_each_see_their_own_side_behind_a_curtain(session):
    player = session(grid=CORNER, extra=FOG, ann="at = [0, 0]", orc="at = [0, 4]").settle()
    assert "creature:ann" not in player.buttons
    player.click("Show my view")
    assert set(player.settle().session.shown.bodies) == {"ann"}
    player.key(pygame.K_SPACE)
    player.settle().key(pygame.K_SPACE)
    assert (player.session.curtain, player.view.turn.active) == ("foes", "orc")
    assert not [name for name in player.buttons if name.startswith(("creature:", "log", "card"))]
    player.key(pygame.K_RETURN)
    assert set(player.settle().session.shown.bodies) == {"orc"}
    assert not any("Ann" in line for line in log(player.session))


def test_the_curtain_falls_before_the_other_sides_reaction(session):
    player = session(extra=FOG, ann="at = [1, 1]", orc='at = [2, 1], weapons = ["mace"]').settle()
    player.key(pygame.K_RETURN)
    player.settle().click((1, 5))
    assert (player.settle().session.curtain, player.session.prompt) == ("foes", None)
    player.key(pygame.K_RETURN)
    player.settle().click("Decline")
    assert player.settle().session.curtain == "party"


def test_without_fog_the_curtain_falls_only_while_someone_is_hidden(session):
    player = session(grid=["...%%%..."] * 5, ann="at = [4, 2], abilities = { dex = 30 }", orc="at = [0, 0]").settle()
    player.key(pygame.K_SPACE)
    assert not player.settle().session.curtain
    player.key(pygame.K_SPACE)
    player.settle().pick("action", "hide")
    player.settle().key(pygame.K_SPACE)
    assert player.settle().session.curtain == "foes"
    player.key(pygame.K_RETURN)
    assert set(player.settle().session.shown.bodies) == {"orc"}


def test_the_lab_shows_the_board_as_a_side_or_a_creature_sees_it(hall):
    dm = DM(hall(orc="at = [12, 1]", others='bob = { side = "party", at = [13, 3] }', order=("ann", "orc", "bob")))

    def seen_as(name):
        dm.click("see as")
        dm.click(name)
        return set(dm.session.shown.bodies)

    assert seen_as("Ann") == {"ann"}
    assert colours(dm, (13, 1)) == {BLACK}
    assert seen_as("The foes") == {"orc", "bob"}
    assert seen_as("The party") == seen_as("The DM") == {"ann", "orc", "bob"}


def test_the_labs_switch_is_saved(hall, tmp_path):
    dm = DM(hall())
    dm.click(next(name for name in dm.buttons if name.startswith("option:fog_of_war")))
    assert draft(dm.editor.state, tmp_path).table["fog_of_war"] is True
