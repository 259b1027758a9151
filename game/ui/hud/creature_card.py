"""What there is to know about one creature."""

from game.model.creature import Health, Identity, Reach, Speed
from game.model.vocabulary import title
from game.rules.derived import current_ac
from game.rules.threat import reaches
from game.ui.kit import meters, palette
from game.ui.kit.fonts import Face
from game.ui.table.looks import conditions_of, gauge_of, rule_icon, token_of
from game.ui.table.shown import Shown
from game.ui.widgets.sheet import Sheet


def write_creature(sheet: Sheet, shown: Shown, who: str, whole: bool) -> None:
    px, identity = sheet.frame.px, shown.get(who, Identity)
    sheet.header(token_of(shown, who, px(58), health=False), identity.name, identity.role or title(identity.side))
    sheet.gap(2)
    sheet.centred(meters.health_bar((sheet.inner, px(22)), *gauge_of(shown, who)))
    sheet.gap(4)
    sheet.say(f"AC {current_ac(shown, who)} · {movement_of(shown, who)}", face=Face.SEMIBOLD)
    write_state(sheet, shown, who, whole)


def movement_of(shown: Shown, who: str) -> str:
    speed = shown.get(who, Speed)
    others = [f", {kind} {feet}" for kind in ("fly", "swim", "climb") if (feet := getattr(speed, kind))]
    reach = f" · Reach {max(reaches(shown, who).values())} ft" if shown.get(who, Reach).attacks else ""
    return f"Speed {speed.walk} ft{''.join(others)}{reach}"


def write_state(sheet: Sheet, shown: Shown, who: str, whole: bool = True) -> None:
    """All that is out of the ordinary. A card that nobody asked for leaves out the small print."""
    health, unenforced = shown.get(who, Health), shown.get(who, Identity).unenforced
    sheet.gap(3)
    if health.status != "up":
        saves = "Death saves: {} passed, {} failed".format(*health.death_saves) if health.status == "dying" else ""
        sheet.row("skull", title(health.status), colour=palette.RED, note=saves)
    if any(health.wounds):
        tiers = zip(health.wounds, ("Light", "Moderate", "Serious", "Grave"), strict=True)
        sheet.row("wound", "Wounds: " + ", ".join(f"{n} {tier}" for n, tier in tiers if n), colour=palette.RED)
    for trait in conditions_of(shown, who):
        sheet.row(rule_icon(trait.id), trait.name, colour=palette.condition(rule_icon(trait.id)), note=trait.text)
    if unenforced and whole:
        sheet.say(f"Not enforced: {', '.join(unenforced)}", palette.SECONDARY, size=15, most=6)
