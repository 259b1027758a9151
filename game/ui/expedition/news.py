"""Which tidings a report, a battle or an ending makes."""

from collections import Counter

from game.battle.battle import Battle
from game.expedition.challenges import result_of
from game.expedition.choices import (
    Armor,
    Attempt,
    Avoid,
    Choice,
    GiveUp,
    LongRest,
    March,
    Raise,
    Settle,
    ShortRest,
    UseHealing,
    WaitHours,
)
from game.expedition.definition import Ending, Grade
from game.expedition.expedition import Expedition
from game.expedition.plans import Report
from game.expedition.text import duration
from game.model.creature import Health, Identity, Stats
from game.model.effects import ActiveEffects
from game.model.english import counted
from game.model.events import Rolled
from game.model.rolls import Roll
from game.model.srd_terms import title
from game.model.view import View
from game.text.objectives import briefing
from game.ui.expedition.challenge import GRADES
from game.ui.expedition.inventory import gains
from game.ui.expedition.news_card import Figure, News
from game.ui.expedition.party import care_icon
from game.ui.kit import palette
from game.ui.kit.palette import Colour
from game.ui.playback.shown_world import ShownWorld, WorldCopy
from game.ui.playback.viewpoint import shown_to

_MARKS: dict[type, str] = {
    March: "route",
    ShortRest: "camp",
    LongRest: "moon",
    WaitHours: "time",
    Attempt: "d20",
    Avoid: "route",
    Settle: "sword",
}
_ENDINGS: dict[Ending, tuple[str, Colour, str]] = {
    "won": ("The journey is won", palette.SELECTION, "flag"),
    "late": ("Too late", palette.ENEMY, "time"),
    "fallen": ("The road ends here", palette.RED, "skull"),
}
_MOST_FOES, _FEW_LINES = 5, 3


def mark_of(view: View, choice: Choice | None) -> str:
    return (
        care_icon(view, choice) if isinstance(choice, Armor | UseHealing | Raise) else _MARKS.get(type(choice), "flag")
    )


def news_of(expedition: Expedition, report: Report, before: ShownWorld) -> list[News]:
    """Of what has just been done. `before` is the party as it was. A small matter makes none."""
    after, choice, place = ShownWorld(expedition.view, ()), report.choice, expedition.definition.places[report.at]
    where = f"{place.name} · {expedition.when(report.clock)}"
    news = News(report.title, where, report.lines, icon=mark_of(after, choice))
    roll = report.roll or (_roll_in(report) if isinstance(choice, UseHealing) else None)
    dead = [who for who in expedition.party if after.get(who, Health).status == "dead"]
    deaths = [after.name(who) for who in dead if before.get(who, Health).status != "dead"]
    if isinstance(choice, Armor | UseHealing | GiveUp) and not roll and not deaths and len(report.lines) <= _FEW_LINES:
        return []
    if roll:
        grade: Grade = report.grade or ("success" if roll.success else "failure")
        heading = result_of(roll).label if roll.tier and report.roll else title(grade)
        news = news._replace(title=heading, about=_sum(after, roll), colour=GRADES[grade], roll=roll)
    elif isinstance(choice, Settle) and deaths:
        news = news._replace(figures=_party(after, expedition))
    elif choice is None or (isinstance(choice, March) and choice.to == report.at):
        story = expedition.definition.text if choice is None else place.text
        lines = tuple(line for line in report.lines if line != story)
        heading = expedition.definition.title if choice is None else place.name
        about = news.about if choice is None else expedition.when(report.clock)
        news = News(heading, about, lines, scenery=place.scenery, story=story, sound="turn")
    risen = [who for who in expedition.party if after.get(who, Stats).level > before.get(who, Stats).level]
    if not risen:
        return [news]
    lines, figures = tuple(gains(before, after, who) for who in risen), _party(after, expedition)
    level = f"Level {expedition.state.level}"
    return [
        news,
        News(level, "The road has taught them", lines, palette.GREEN, "level-up", figures=figures, sound="heal"),
    ]


def battle_news(expedition: Expedition, battle: Battle) -> News:
    """Foes that the party has not seen are left out."""
    shown, caught = shown_to(battle.view, expedition.party), set[str]()
    if len(battle.history) == 1:
        # Whoever came first in the order has already lost that turn, and is no longer surprised.
        start = WorldCopy(battle.view)
        start.wind_back(battle.history[0])
        caught = {who for who, conditions in start.all(ActiveEffects) if "surprised" in conditions.ids}
    foes = [who for who in shown.bodies if shown.side(who) != shown.home]
    kinds = Counter(shown.get(who, Identity).kind or who for who in foes)
    firsts = {shown.get(who, Identity).kind or who: who for who in reversed(foes)}
    figures = [_figure(shown, who, "Surprised" * (who in caught)) for who in expedition.party]
    for kind, count in list(kinds.items())[:_MOST_FOES]:
        figure = _figure(shown, firsts[kind], "Surprised" * (firsts[kind] in caught))
        figures.append(figure._replace(name=f"{count} × {figure.name.rstrip('0123456789 ')}") if count > 1 else figure)
    heading, colour, mark = "Battle", palette.GOLD, "sword"
    if expedition.state.fighting == "raid":
        heading, colour, mark = "A raid on the camp", palette.ENEMY, "moon"
    elif caught.intersection(expedition.party):
        heading, colour, mark = "Ambush!", palette.ENEMY, "surprised"
    elif caught:
        heading, colour, mark = "They have not seen you", palette.GREEN, "hide"
    goal = briefing(shown, shown.home)
    story = ["The surprised lose their first turn."] * bool(caught) + [goal.words or goal.title]
    about = f"{battle.setting.title} · {expedition.when()}"
    return News(heading, about, (), colour, mark, story=" ".join(story), figures=tuple(figures))


def ending_news(expedition: Expedition, ending: Ending) -> News:
    heading, colour, mark = _ENDINGS[ending]
    state, spare = expedition.state, expedition.spare
    nights = sum(isinstance(report.choice, LongRest) for report in expedition.journal)
    facts = [expedition.when(), f"{counted(state.battles_won, 'battle')} won", counted(nights, "night") + " in camp"]
    facts += [f"{duration(spare)} to spare"] * (ending == "won")
    figures = _party(ShownWorld(expedition.view, ()), expedition)
    sound = "victory" if ending == "won" else "defeat"
    return News(
        heading, " · ".join(facts), (), colour, mark, story=expedition.ending_text, figures=figures, sound=sound
    )


def _party(shown: ShownWorld, expedition: Expedition) -> tuple[Figure, ...]:
    return tuple(_figure(shown, who, shown.get(who, Identity).role) for who in expedition.party)


def _figure(shown: ShownWorld, who: str, tag: str) -> Figure:
    identity, status = shown.get(who, Identity), shown.get(who, Health).status
    portraits = identity.portrait, identity.kind, shown.get(who, Stats).type
    return Figure(portraits, identity.side == shown.home, identity.name, tag if status == "up" else title(status))


def _roll_in(report: Report) -> Roll | None:
    return next(
        (event.roll for event in report.events if isinstance(event, Rolled) and event.roll.test.kind == "check"), None
    )


def _sum(shown: ShownWorld, roll: Roll) -> str:
    test, plus = roll.test, roll.total - roll.natural
    against = "on the tier table" if roll.tier else f"against DC {test.needed}"
    how = "takes" if test.takes_ten else "rolls"
    return (
        f"{shown.name(test.by)} {how} {roll.natural} {'+' if plus >= 0 else '-'} {abs(plus)} = {roll.total} {against}"
    )
