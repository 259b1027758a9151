import pygame
import pytest

from assets.scripts import make_icons, make_portraits
from game.ui.kit import art, buttons, labels, marks, meters, palette, panels, tokens
from game.ui.kit.icons import GENERIC, icon

CREATURE_TYPES = (
    "aberration beast celestial construct dragon elemental fey fiend giant humanoid monstrosity ooze plant undead swarm"
)


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


def area(picture, colour):
    return pygame.mask.from_threshold(picture, colour, (4, 4, 4, 255)).count()


@pytest.mark.parametrize("script", [make_icons, make_portraits])
def test_the_shipped_art_is_what_its_script_draws(script):
    for name, drawing in script.drawings().items():
        assert (script.FOLDER / f"{name}.svg").read_text(encoding="utf-8") == drawing, name


def test_every_icon_is_visible_distinct_and_of_the_colour_asked_for():
    pictures = {name: icon(name, 18, palette.ALLY) for name in art.listing("icons")}
    for name, picture in pictures.items():
        assert 25 < pygame.mask.from_surface(picture).count() < 260, name
        assert area(picture, palette.ALLY) == 18 * 18, name
    assert len({pixels(picture) for picture in pictures.values()}) == len(pictures)


@pytest.mark.parametrize("name", ["no-such-icon", "../portraits/ogre", "\0"])
def test_an_unknown_icon_is_the_generic_one(name):
    assert icon(name, 24) is icon(GENERIC, 24)


def test_a_token_takes_the_first_portrait_that_exists():
    assert tokens.portrait_name(["winter-wolf", "wolf", "beast"]) == "wolf"
    assert tokens.portrait_name(["nobody"]) == "humanoid"
    assert all(tokens.portrait_name([kind]) == kind for kind in CREATURE_TYPES.split())


def test_sides_differ_in_outline_and_not_only_in_colour():
    ally, foe = (pygame.mask.from_surface(tokens.token(["orc"], 60, side), 250) for side in (True, False))
    assert foe.get_bounding_rects()[0].width >= ally.get_bounding_rects()[0].width + 6


def test_the_health_arc_tells_a_scratch_from_unhurt_and_a_sliver_from_dead():
    shares = (0, 0.001, 0.5, 0.999, 1)
    whites = [area(tokens.token(["orc"], 120, False, health=share), palette.WHITE) for share in shares]
    assert whites == sorted(set(whites))


@pytest.mark.parametrize("diameter", [24, 32, 58, 120])
def test_a_token_holds_its_spikes_and_badges(diameter):
    picture = tokens.token(["orc"], diameter, False, badges=["prone", "poisoned", "stunned", "blinded"])
    assert picture.get_rect().inflate(-2, -2).contains(picture.get_bounding_rect(128))


def test_a_chance_is_never_rounded_to_a_certainty():
    assert [meters.percent(each) for each in (0, 0.0025, 0.2025, 0.9975, 1)] == ["0%", "<1%", "20%", ">99%", "100%"]
    assert meters.percent(0.625) == "63%", "the ring rounds a half up, as the sentences beside it do"


@pytest.mark.parametrize("side", [1, 7, 33, 201])
def test_shapes_come_at_exactly_the_size_asked_for(side):
    size = (side * 2, side)
    wide = [panels.panel(size), panels.bar(size, "top"), panels.row(size), meters.pips(size, 500, 3)]
    wide += [
        buttons.gold_button(size, "Go", "G"),
        buttons.dark_button(size, "Go", "dash"),
        buttons.tile(size, "a", "b"),
    ]
    square = [icon("bow", side), marks.warning(side), meters.chance_ring(1, side), tokens.badge("prone", side)]
    assert {picture.size for picture in wide} == {size}
    assert {picture.size for picture in square} == {(side, side)}


def test_a_second_frame_draws_nothing_new():
    assert tokens.token(["orc"], 58, False, badges=["prone"]) is tokens.token(["orc"], 58, False, badges=["prone"])
    assert labels.dark_pill("Dash", 16) is labels.dark_pill("Dash", 16)
