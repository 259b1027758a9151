"""What there is to know about one creature."""

from textwrap import shorten

from game.content.definitions.unenforced import LACKED, gap_lines
from game.model.creature import Health, Identity, Reach, Speed
from game.model.definitions import Trait
from game.model.effects import Traits
from game.model.english import counted, joined
from game.model.equipment import UNARMED
from game.model.spellcasting import Concentration, Resources
from game.model.srd_terms import FEET, title
from game.model.turn_state import Hidden, LongAction, Readied
from game.rules.combat.opportunity_attacks import reaches
from game.rules.combat.weapons import attacks_of
from game.rules.creature.conditions import effects_on, squeezing
from game.rules.creature.grappling import grappled_by
from game.rules.creature.riding import mount_of, rider_of, steed_of
from game.rules.grid.board import board_of
from game.rules.traits.derived_stats import current_ac, exhaustion
from game.text.actions import readied_text, trigger_text
from game.text.attack_cards import attack_brief
from game.text.health import health_gauge
from game.text.power_cards import SQUEEZING, Stock, reserves_of, stocks_of, trait_text
from game.ui.kit import meters, palette, text
from game.ui.kit.fonts import Face
from game.ui.playback.appearance import conditions_of, rule_icon, token_of, trait_icon
from game.ui.playback.seats import stance_of
from game.ui.playback.shown_world import ShownWorld
from game.ui.widgets.sheet import Sheet

_DEFENCES = ("resist", "immune", "vulnerable", "condition-immunity")
_STANCES = {
    "stand": ("height", "Elevation", "height"),
    "fly": ("fly", "In the air, at elevation", "flying"),
    "fall": ("fall", "In the air, at elevation", "falling"),
    "climb": ("climb", "Climbing, at elevation", "climbing"),
    "burrow": ("burrow", "Burrowing, at elevation", "flying"),
}
_MOST_ATTACKS = 8
_MOST_LETTERS = 560
"""Of conditions and traits. Past this, traits are only named."""


def write_creature(sheet: Sheet, shown: ShownWorld, who: str, whole: bool) -> None:
    """A card that nobody asked for leaves out the small print."""
    px, identity = sheet.frame.px, shown.get(who, Identity)
    sheet.header(token_of(shown, who, px(58), health=False), identity.name, identity.role or title(identity.side))
    sheet.gap(2)
    sheet.centred(meters.health_bar((sheet.inner, px(22)), *health_gauge(shown, who)))
    sheet.gap(4)
    sheet.say(f"AC {current_ac(shown, who)} · {movement_of(shown, who)}", face=Face.SEMIBOLD)
    write_stocks(sheet, stocks_of(shown, who) + (reserves_of(shown, who) if whole else []))
    _write_place(sheet, shown, who)
    write_state(sheet, shown, who)
    if whole:
        _write_attacks(sheet, shown, who)
        _write_traits(sheet, shown, who)
        write_unenforced(sheet, shown, who)


def write_stocks(sheet: Sheet, stocks: list[Stock]) -> None:
    names = (f"{s.name} {s.left}/{s.most}".replace(" ", "\xa0") for s in stocks)
    sheet.say(" · ".join(names), palette.VIOLET, size=15)


def movement_of(shown: ShownWorld, who: str) -> str:
    speed = shown.get(who, Speed)
    others = [f", {kind} {feet}" for kind in ("fly", "swim", "climb", "burrow") if (feet := getattr(speed, kind))]
    if speed.hover and speed.fly:
        others[0] += " (hover)"
    reach = f" · Reach\xa0{max(reaches(shown, who).values())}\xa0ft" if shown.get(who, Reach).attacks else ""
    return f"Speed {speed.walk} ft{''.join(others)}{reach}"


def write_state(sheet: Sheet, shown: ShownWorld, who: str) -> None:
    """All that is out of the ordinary."""
    health = shown.get(who, Health)
    sheet.gap(3)
    _write_riding(sheet, shown, who)
    if health.status != "up":
        saves = "Death saves: {} passed, {} failed".format(*health.death_saves) if health.status == "dying" else ""
        sheet.row(
            "skull", title(health.status), colour=palette.RED, note=saves, topic="death" if saves else health.status
        )
    if any(health.wounds):
        tiers = zip(health.wounds, ("Light", "Moderate", "Serious", "Grave"), strict=True)
        sheet.row(
            "wound", "Wounds: " + ", ".join(f"{n} {tier}" for n, tier in tiers if n), colour=palette.RED, topic="wounds"
        )
    for trait in conditions_of(shown, who):
        name = trait_icon(shown, who, trait)
        sheet.row(
            name,
            _named(shown, who, trait),
            colour=palette.condition(name),
            note=trait_text(shown, who, trait),
            topic=trait.id,
        )
    if squeezing(shown, who):
        sheet.row("squeezing", "Squeezing", colour=palette.condition("squeezing"), note=SQUEEZING, topic="squeezing")
    for name, words in _doings(shown, who):
        sheet.row(name, words, colour=palette.condition(name), topic=name)


def _write_place(sheet: Sheet, shown: ShownWorld, who: str) -> None:
    board, space, mount = board_of(shown.layout), shown.space(who), mount_of(shown, who)
    stance, gap = stance_of(shown, mount or who, space), (space.z - board.ground_under(space)) * FEET
    if stance != "stand" or space.z != (board.floor if board.level else 0):
        sign, doing, topic = _STANCES[stance]
        note = f"{abs(gap)} ft {'above' if gap > 0 else 'below'} the ground" * (gap not in (0, space.z * FEET))
        sheet.gap(3)
        sheet.row(sign, doing, f"{space.z * FEET} ft", note=note, topic=topic)


def _write_riding(sheet: Sheet, shown: ShownWorld, who: str) -> None:
    if (mount := mount_of(shown, who)) in shown.bodies:
        note = movement_of(shown, mount) if steed_of(shown, who) == mount else "It takes its own turns"
        sheet.row("mount", f"Rides {shown.name(mount)}", note=note.partition(" · ")[0], topic="mounts")
    if (rider := rider_of(shown, who)) in shown.bodies:
        sheet.row("mount", f"Carries {shown.name(rider)}", topic="mounts")


def write_unenforced(sheet: Sheet, shown: ShownWorld, who: str, brief: bool = False) -> None:
    identity = shown.get(who, Identity)
    if lines := gap_lines((dict.fromkeys(identity.unenforced, LACKED) | dict(identity.gaps)).items()):
        sheet.gap(3)
        sheet.say(f"Not enforced: {joined(identity.unenforced)}.", palette.SECONDARY, Face.SEMIBOLD, 15, most=5)
        details = () if brief else lines
        sheet.say(
            "\n".join(shorten(line, 200, placeholder="…") for line in details), palette.SECONDARY, size=15, most=6
        )


def _named(shown: ShownWorld, who: str, trait: Trait) -> str:
    if trait.id == "exhaustion":
        return f"{trait.name} {exhaustion(shown, who)}"
    sources = (e.source for e in effects_on(shown, who) if e.trait.id == trait.id)
    source = next((each for each in sources if each and each != who and each in shown.bodies), None)
    return f"{trait.name}, by {shown.name(source)}" if source else trait.name


def _doings(shown: ShownWorld, who: str) -> list[tuple[str, str]]:
    rows = [("grapple", f"Holds {shown.name(held)}") for held in grappled_by(shown, who)]
    if held := shown.find(who, Concentration):
        rows.append(("concentration", f"Concentrating on {held.name}"))
    if long_action := shown.find(who, LongAction):
        rows.append(("time", f"{long_action.name}: {counted(long_action.turns_done, 'turn')} done"))
    if readied := shown.find(who, Readied):
        plan = f"Ready when {trigger_text(readied.when)}: {readied_text(shown, readied.then)}"
        rows.append(("ready", plan if shown.is_played(who) else "Has readied an action"))
    if hidden := shown.find(who, Hidden):
        fooled = ", ".join(shown.name(foe) for foe in hidden.from_ if foe in shown.bodies)
        rows.append(("hide", f"Hidden from {fooled}" if fooled else "Hidden"))
    return rows + [("inspiration", "Has Inspiration")] * shown.get(who, Resources).inspiration


def _write_attacks(sheet: Sheet, shown: ShownWorld, who: str) -> None:
    for attack in [attack for attack in attacks_of(shown, who) if attack != UNARMED][:_MOST_ATTACKS]:
        _write_entry(sheet, attack.name, attack_brief(shown, who, attack))


def _write_traits(sheet: Sheet, shown: ShownWorld, who: str) -> None:
    traits = [trait for trait in shown.get(who, Traits).traits if trait.name and not trait.quiet]
    for trait in traits:
        if trait.id in _DEFENCES:
            sheet.row(rule_icon(trait.id), f"{trait.name}: {trait.text}", colour=palette.SECONDARY, topic=trait.id)
    texts = {trait.name: trait_text(shown, who, trait) for trait in traits if trait.id not in _DEFENCES}
    if not texts:
        return
    sheet.divider()
    if sum(map(len, [*texts.values(), *(each.text for each in conditions_of(shown, who))])) > _MOST_LETTERS:
        sheet.say(" · ".join(name.replace(" ", "\xa0") for name in texts), size=15)
        return
    for name, words in texts.items():
        _write_entry(sheet, name, words)


def _write_entry(sheet: Sheet, name: str, words: str) -> None:
    runs = [text.Run(name + ". " * bool(words), palette.TEXT, Face.BOLD), text.Run(words, palette.SECONDARY)]
    sheet.flush_left(text.runs(runs, sheet.frame.font(15), sheet.inner - sheet.frame.px(12), 12))
