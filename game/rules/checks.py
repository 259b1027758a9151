"""The terms of ability checks and saving throws."""

from game.model.creature import Stats
from game.model.rolls import D20Test, Term
from game.model.view import View
from game.rules.modifiers import applying, terms_from
from game.rules.weapons import ability_term

DEATH_SAVE_DC = 10


def initiative_test(view: View, who: str) -> D20Test:
    terms = [
        ability_term(view.get(who, Stats), "dex"),
        *terms_from(applying(view, who, "check", None, ("dex", "initiative"))),
    ]
    return D20Test("check", who, "Initiative", tuple(terms))


def death_save_test(view: View, who: str) -> D20Test:
    terms = tuple(terms_from(applying(view, who, "save")))
    against = (Term("Death save DC", "death-saves", DEATH_SAVE_DC),)
    return D20Test("death", who, "Death save", terms, against, sure_from=20, critical_from=20, one_fails=True)
