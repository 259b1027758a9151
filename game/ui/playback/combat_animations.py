"""How attacks, harm and powers are acted out. Their look follows from the type of damage and the shape of the area."""

from functools import partial

from pygame import Vector2

from game.geometry.squares import Space, centre
from game.model.definitions import AttackRoll, WeaponAttack
from game.model.events import Attacked, Damaged, PowerUsed
from game.model.srd_terms import title
from game.rules.combat.weapons import attacks_of
from game.rules.powers.known import find_power
from game.text.power_cards import heals
from game.ui.kit import palette, particles
from game.ui.playback import poses
from game.ui.playback.cues import (
    TUMBLE_SECONDS,
    Animation,
    Burst,
    Cue,
    DieThrow,
    Figure,
    FloatingText,
    Projectile,
    Shot,
    Sound,
)
from game.ui.playback.seats import seats_of
from game.ui.playback.shown_world import ShownWorld

_MARKS: dict[str | None, Figure] = {"slashing": "cut", "piercing": "stab"}
_SHAPES: dict[str, Figure] = {"cone": "cone", "line": "line"}
_WIND_UP = 0.28


def place(shown: ShownWorld, who: str) -> Vector2:
    seat = seats_of(shown).get(who)
    return Vector2(seat.middle if seat else centre(shown.space(who)))


def upon(shown: ShownWorld, who: str, figure: Figure, element: str) -> Burst:
    return Burst(figure, element, place(shown, who), place(shown, who), shown.space(who).span)


def attack(shown: ShownWorld, event: Attacked) -> Animation:
    who, target, roll = event.who, event.target, event.roll
    start, end = place(shown, who), place(shown, target)
    way = _towards(start, end)
    opening: list[Cue] = [DieThrow(who, roll, above=way.y > 0.3), Sound("dice")]
    if event.opportunity:
        opening.append(FloatingText(who, "Opportunity attack", palette.ENEMY))
    landing: list[Cue] = [] if roll.success else [FloatingText(target, "Miss", palette.TEXT, True), Sound("miss")]
    if roll.success and event.type not in palette.ELEMENTS:
        mark = upon(shown, target, _MARKS.get(event.type, "smash"), "dust")
        landing.append(mark._replace(source=start))
    if roll.critical:
        burst = upon(shown, target, "sparks", "radiant")
        landing += [burst._replace(size=burst.size + 0.8, shake=1), Sound("critical")]
        landing.append(FloatingText(target, "Critical!", palette.SELECTION, True))

    ready = TUMBLE_SECONDS + (0.25 if event.opportunity else 0.06)
    flight = _flight(start, end) if event.ranged else 0.09
    # A hit hands over to the flinch at once; a miss must linger to be read.
    seconds = ready + flight + (0.3 if not roll.success else 0.02 if event.ranged else 0.1)
    looses, lands = ready / seconds, (ready + flight) / seconds
    animation = Animation(
        seconds, lands, who, opening=tuple(opening), landing=tuple(landing), looses=looses, aims=((start, end),)
    )
    if not event.ranged:
        return animation._replace(pose=partial(poses.lunge, way, looses, lands), loosing=(Sound("swing"),))
    shot = _shot(shown, event)
    missile = Projectile(start, end if roll.success else end + way.rotate(50) * 0.8, shot, event.type or "magic")
    noise = Sound({"bolt": "bolt", "arrow": "shoot"}.get(shot, "swing"))
    return animation._replace(pose=partial(poses.loose, way, looses), missiles=(missile,), loosing=(noise,))


def harm(shown: ShownWorld, event: Damaged) -> Animation:
    who, amount, wound = event.who, event.amount, event.wound
    if not amount and not wound:
        return Animation(0.35, 0, who, landing=(FloatingText(who, "No harm", icon="shield"),))
    kind = next((part.type for part in event.parts if part.type), "")
    # A blow from a hidden foe must not point back at it.
    source = place(shown, event.by if event.by and event.by in shown.bodies else who)
    landing = (
        FloatingText(who, f"{title(wound)} wound" if wound else f"−{amount}", palette.RED, not wound, kind),
        upon(shown, who, "sparks", kind if kind in palette.ELEMENTS else "wound")._replace(source=source),
        Sound(kind if kind in palette.ELEMENTS or kind in _MARKS else "hit"),
    )
    return Animation(0.36, 0, who, partial(poses.flinch, _towards(source, place(shown, who))), landing=landing)


def power(shown: ShownWorld, event: PowerUsed) -> Animation:
    who, start = event.who, place(shown, event.who)
    grant = find_power(shown, who, event.power, event.spell)
    mends = grant is not None and heals(grant.power)
    element = event.type or ("heal" if mends else "magic" if event.spell else "dust")
    opening: tuple[Cue, ...] = (FloatingText(who, event.name, particles.colour(element)),)
    if event.spell:
        opening += (upon(shown, who, "sigil", element), Sound("cast"))
    animation = Animation(0.45, 0, who, poses.swell, opening)
    if len(event.squares) > 1:
        shape = grant.power.area.shape if grant and grant.power.area else ""
        return _area(animation, shown.space(who).span, start, event, _SHAPES.get(shape, "blast"), element)
    if grant and any(isinstance(op, AttackRoll | WeaponAttack) for op in grant.power.do):
        return animation  # each attack has its own beat
    ends = [place(shown, each) for each in event.targets] or [Vector2(centre(Space.at(s))) for s in event.squares]
    landing = tuple(Burst("rise", element, end, end) for end in ends or [start] if not event.type and not mends)
    aims = tuple((start, end) for end in ends if end != start)
    if not aims or element == "dust":
        return animation._replace(landing=landing, aims=aims)
    seconds = _WIND_UP + max(_flight(*aim) for aim in aims) + 0.1
    darts = tuple(Projectile(*aim, "dart", element) for aim in aims)
    return animation._replace(
        seconds=seconds, lands=1, landing=landing, missiles=darts, looses=_WIND_UP / seconds, aims=aims
    )


def _area(animation: Animation, span: int, start: Vector2, event: PowerUsed, figure: Figure, element: str) -> Animation:
    places = [Vector2(centre(Space.at(square))) for square in event.squares]
    middle = sum(places, Vector2()) / len(places)
    thrown = figure == "blast" and min(map(start.distance_to, places)) > span + 0.5
    source = middle if thrown or (figure == "blast" and middle.distance_to(start) < 1) else start
    reach = max(map(source.distance_to, places))
    landing = (
        Burst(figure, element, source, middle, reach, event.squares, shake=0.8 * bool(event.type)),
        Sound(element if element in palette.ELEMENTS else "effect"),
    )
    before = _WIND_UP + thrown * _flight(start, middle)
    seconds = before + 0.7
    missiles = (Projectile(start, middle, "bolt", element),) * thrown
    return animation._replace(
        seconds=seconds,
        lands=before / seconds,
        landing=landing,
        missiles=missiles,
        looses=_WIND_UP / seconds,
        aims=((start, middle),) * (middle.distance_to(start) > 1),
    )


def _shot(shown: ShownWorld, event: Attacked) -> Shot:
    weapon = next((each for each in attacks_of(shown, event.who) if each.id == event.using), None)
    if weapon is None or weapon.spell or event.type not in ("piercing", "slashing", "bludgeoning"):
        return "bolt"
    if event.type != "piercing":
        return "axe" if event.type == "slashing" else "stone"
    if "thrown" not in weapon.properties:
        return "arrow"
    return "knife" if "finesse" in weapon.properties else "spear"


def _towards(start: Vector2, end: Vector2) -> Vector2:
    return (end - start).normalize() if end != start else Vector2()


def _flight(start: Vector2, end: Vector2) -> float:
    return min(0.55, 0.14 + 0.025 * start.distance_to(end))
