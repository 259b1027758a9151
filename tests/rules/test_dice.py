"""Dice as people type and paste them."""

import pytest

from game.model.dice import Dice


@pytest.mark.parametrize("text", ["1d4-1", " 1 D 4  -  1 ", "d4\N{MINUS SIGN}1", "1d4 \N{EN DASH} 1"])
def test_spaces_letter_case_and_a_printed_minus_change_nothing(text):
    assert Dice.parse(text) == Dice(1, 4, -1)


@pytest.mark.parametrize("text", ["2d6 3", "2d6   3", "1 0d6", "1d6+1 2"])
def test_two_numbers_are_never_run_together(text):
    with pytest.raises(ValueError, match="is not dice"):
        Dice.parse(text)
