"""Edits to how the board is played: the turn, the dice, the rules and the words."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import to_builtins
from msgspec.structs import replace

from game.content.creatures.homebrew import read_definitions
from game.content.creatures.reader import sheet_from
from game.content.definitions.library import Library
from game.content.io.decoding import by_slug, convert
from game.content.io.files import slug
from game.content.rulesets import DEFAULT, library_of, read_rulebook, read_ruleset, with_options
from game.lab.creature_edits import move, rebuilt
from game.lab.paths import rooted_form
from game.lab.state import State, settled
from game.model.commands import Begin
from game.model.creature import Budget, Health, Identity, Position, Stats
from game.model.effects import ActiveEffects
from game.model.errors import within
from game.model.events import TurnBegan
from game.model.ruleset import Rulebook
from game.model.scenario import Forced
from game.model.turn import BATTLE, Turn
from game.rules.refusal import Refusal
from game.simulation.initiative import has_play_begun


def give_turn(state: State, who: str) -> State:
    """With all of a turn to spend. Nothing starts or ends on the way. Saying whose turn it is fixes the order."""
    if state.get(who, Health).gone:
        raise Refusal(f"{state.get(who, Identity).name} is out of the fight.")
    state, turn = state if has_play_begun(state.history) else fix_order(state, True), state.turn
    state = state.change(BATTLE, Turn, index=turn.order.index(who))
    # The sweep refreshes only a budget from another round, and those who follow may have had their turn in this one.
    for later in turn.order[turn.order.index(who) + 1 :]:
        state = state.change(later, Budget, round=turn.round - 1)
    # The log gets its heading, in place of one with nothing under it.
    *earlier, last = state.history
    events = last.events[:-1] if last.events and isinstance(last.events[-1], TurnBegan) else last.events
    state = replace(state, history=(*earlier, replace(last, events=(*events, TurnBegan(who, turn.round)))))
    return settled(state.put(who, Budget(turn.round)))


def fix_order(state: State, fixed: bool) -> State:
    """Whether the odds and the saved scenario keep the turn order that is shown, or roll initiative."""
    if has_play_begun(state.history):
        raise Refusal("Play has begun, so the turn order stays. Undo back to the start to change that.")
    first, *later = state.history
    return replace(state, history=(replace(first, command=Begin(roll=not fixed)), *later))


def force(state: State, d20: Sequence[int] = (), dice: Sequence[int] = ()) -> State:
    """Each face waits until a die takes it."""
    return replace(state, forced=convert({"d20": list(d20), "dice": list(dice)}, Forced))


def set_rules(state: State, name: str) -> State:
    """A shipped ruleset or a house-rule file. Options stay, as they do with `--rules`."""
    book = with_options(read_rulebook(name), state.form.options)
    return _under(replace(state, form=rooted_form(replace(state.form, rules=name), Path())), book)


def set_option(state: State, key: str, value: object) -> State:
    book = with_options(state.setting.book, {key: to_builtins(value)})
    own = by_slug(to_builtins(read_ruleset(state.form.rules or DEFAULT)))
    options = {name: each for name, each in state.form.options.items() if slug(name) != slug(key)}
    if (chosen := by_slug(to_builtins(book.ruleset))[slug(key)]) != own[slug(key)]:
        options[slug(key).replace("-", "_")] = chosen
    return _under(replace(state, form=replace(state.form, options=options)), book)


def set_fog_of_war(state: State, on: bool) -> State:
    return settled(replace(state, setting=replace(state.setting, ground=replace(state.ground, fog_of_war=on))))


def retitle(state: State, title: str) -> State:
    if not title.strip():
        raise Refusal("A board needs a title.")
    return replace(state, setting=replace(state.setting, title=title.strip()))


def describe(state: State, text: str | None = None, exercise: str | None = None) -> State:
    """The words that introduce a lesson, and what it leaves to try."""
    words = {key: value for key, value in (("text", text), ("exercise", exercise)) if value is not None}
    return replace(state, setting=replace(state.setting, **words))


def _with_library(state: State, library: Library) -> State:
    for who, keys in state.keys.items():
        size, name = state.get(who, Stats).size, state.get(who, Identity).name
        with within(name):
            old, new = (sheet_from(keys, Path(), each).identity.name for each in (state.library, library))
            # "Goblin 2" becomes "Goblin Warrior 2".
            state = rebuilt(state, who, keys, library).change(who, Identity, name=name.replace(old, new, 1))
        if state.get(who, Stats).size != size:
            state = move(state, who, state.get(who, Position).square)
    return replace(state, library=library)


def _under(state: State, book: Rulebook) -> State:
    """A condition's effect holds its definition, which a save may have brought from another book."""
    old = state.setting.book
    if (library := library_of(book.ruleset)).pack is not state.library.pack:
        state = _with_library(state, read_definitions(state.form.definitions, Path(), library))
    elif book == old:
        return state
    for who, conditions in list(state.all(ActiveEffects)):
        effects = (
            replace(
                e, traits=tuple(book.conditions.get(t.id, t) if old.conditions.get(t.id) == t else t for t in e.traits)
            )
            for e in conditions.effects
        )
        state = state.put(who, ActiveEffects(tuple(effects)))
    return settled(replace(state, setting=replace(state.setting, book=book, rating=None)))
