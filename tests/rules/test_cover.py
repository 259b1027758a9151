from hypothesis import given, settings
from hypothesis import strategies as st

from tests.story import Fight, ally, foe

BOW = {"weapons": ["shortbow"]}


def cover(fight):
    return fight.ask("attack", "a", target="b").cover


def test_a_line_along_the_seam_of_a_wall_and_a_portcullis_is_blocked_by_the_portcullis():
    assert cover(Fight("..#..\n..|..\n..#..", a=ally(0, 1, **BOW), b=foe(4, 1))) == "three-quarters"


def test_a_closed_door_is_total_cover_until_it_opens():
    fight = Fight(".#.\n.+.\n.#.", a=ally(0, 1, **BOW), b=foe(2, 1))
    assert cover(fight) == "total"
    fight.do("interact", "a", at=[1, 1])
    assert cover(fight) == "none"


def test_a_low_wall_next_to_both_counts():
    assert cover(Fight(".=.\n.=.\n.=.", a=ally(0, 1, **BOW), b=foe(2, 1))) == "half"


def test_a_prone_creature_gives_no_cover_and_the_option_removes_all_of_it():
    line = {"a": ally(0, 0, **BOW), "b": foe(4, 0)}
    assert cover(Fight(**line, c=foe(3, 0))) == "half"
    assert cover(Fight(**line, c=foe(3, 0, conditions=["prone"]))) == "none"
    assert cover(Fight(**line, c=foe(3, 0), options={"creature_cover": False})) == "none"


def test_covers_do_not_add():
    fight = Fight("..=...\n..=...\n..=...", a=ally(0, 1, **BOW), c=foe(4, 1), b=foe(5, 1))
    assert fight.ask("attack", "a", target="b").ac == 12


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.data())
def test_creatures_in_sealed_rooms_have_total_cover(data):
    """The seal wanders down the map: of walls and doors that may meet only at corners, or of thin segments."""
    width, height = 9, data.draw(st.integers(1, 7))
    xs = [data.draw(st.integers(2, 6))]
    for _ in range(height):
        xs.append(min(6, max(2, xs[-1] + data.draw(st.integers(-1, 1)))))
    rows = [data.draw(st.lists(st.sampled_from("....=#|!%"), min_size=width, max_size=width)) for _ in range(height)]
    thin = data.draw(st.booleans())
    if not thin:
        for y, row in enumerate(rows):
            row[xs[y]] = data.draw(st.sampled_from("#+"))
    ay, by = (data.draw(st.integers(0, height - 1)) for _ in range(2))
    ax = data.draw(st.integers(0, min(xs[ay], xs[ay + thin]) - 1))
    bx = data.draw(st.integers(max(xs[by], xs[by + thin]) + (not thin), width - 1))
    rows[ay][ax] = rows[by][bx] = "."
    walls = [[[x, y] for y, x in enumerate(xs)]] if thin else []
    fight = Fight("\n".join(map("".join, rows)), walls=walls, a=ally(ax, ay, **BOW), b=foe(bx, by, **BOW))
    assert cover(fight) == fight.ask("attack", "b", target="a").cover == "total"
    assert not fight.ask("move", "a", to=[bx, by]).legal


def test_a_wall_square_that_stands_alone_is_called_a_pillar():
    archer = ally(0, 1, **BOW)
    alone = Fight(".......\n...#...\n.......", a=archer, b=foe(6, 1))
    joined = Fight("...#...\n...#...\n.......", a=archer, b=foe(6, 1))
    assert "Half cover: the pillar," in alone.ask("attack", "a", target="b").text
    assert "Half cover: the wall," in joined.ask("attack", "a", target="b").text
