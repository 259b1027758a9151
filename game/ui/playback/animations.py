"""How each event is acted out."""

import math
from collections.abc import Iterable
from functools import partial

from pygame import Vector2

from game.geometry.squares import Space, centre
from game.model.creature import Position, Riding
from game.model.events import (
    Attacked,
    BattleEnded,
    Damaged,
    EffectChanged,
    Event,
    GateMoved,
    Healed,
    Moved,
    PowerUsed,
    Rolled,
    StatusChanged,
    TurnBegan,
)
from game.model.notices import Acted, Found, GearChanged, HidingChanged, InspirationGained, Notice, Prevented, Spotted
from game.model.rolls import Roll
from game.model.srd_terms import title
from game.model.view import View
from game.rules.creature.riding import rider_of
from game.rules.health import health_policy
from game.ui.kit import palette
from game.ui.playback import combat_animations, poses
from game.ui.playback.combat_animations import upon
from game.ui.playback.cues import TUMBLE_SECONDS, Animation, Burst, Cue, DieThrow, FloatingText, Sound
from game.ui.playback.seats import Seat, seat_alone, seats_of
from game.ui.playback.shown_world import ShownWorld

STEP_SECONDS = 0.12
_FATES = (Rolled, Damaged, Healed, StatusChanged, EffectChanged)
_CRIES = {
    "dash": "Dash", "flee": "Dash", "take-readied": "Readied action", "thrown": "Thrown", "keep-seat": "Stays mounted",
}  # fmt: skip
_CROWD, _HURRY = 4, 0.4


def animation_for(shown: ShownWorld, event: Event, before: Event | None, after: Event | None, calm: bool) -> Animation:
    """`before` and `after` are its neighbours. A `calm` beat keeps its token still, unless it changes square."""
    if isinstance(event, BattleEnded):
        won = event.winner is not None and any(
            shown.side(w) == event.winner and shown.is_played(w) for w in shown.turn.order
        )
        return Animation(0.6, 1, opening=(Sound("victory" if won else "defeat"),))
    if isinstance(event, Attacked) and not shown.knows(event.target):
        return Animation()
    if not shown.knows(getattr(event, "who", None)):
        return Animation()
    if isinstance(event, Moved) and event.how not in ("teleport", "placed", "fell"):
        if event.how == "dismounted":
            thrown = isinstance(before, Acted) and before.action == "thrown"
            return _vault(shown, event.who, _moved(shown, event.who, event.end), thrown, calm)
        return _step(shown, event, not _goes_on(event, before), not _goes_on(event, after), calm)
    if isinstance(event, Acted) and event.action == "mount" and event.target in shown.bodies:
        seated = shown.with_components(event.who, Position.of(shown.space(event.target)), Riding(event.target))
        return _vault(shown, event.who, seated, False, calm)
    animation = _in_place(shown, event, before)
    return animation._replace(pose=Animation().pose) if calm else animation


def is_crowded(events: Iterable[Event]) -> bool:
    return len({event.who for event in events if isinstance(event, _FATES)}) >= _CROWD


def hurried(animation: Animation, event: Event) -> Animation:
    """For one of a crowd. At the usual pace, a fireball among a dozen would take a quarter of a minute."""
    if not isinstance(event, _FATES):
        return animation
    opening = (
        cue._replace(tumble=cue.tumble * _HURRY) if isinstance(cue, DieThrow) else cue for cue in animation.opening
    )
    return animation._replace(seconds=animation.seconds * _HURRY, opening=tuple(opening))


def _goes_on(step: Moved, neighbour: Event | None) -> bool:
    return isinstance(neighbour, Moved) and (neighbour.who, neighbour.how) == (step.who, step.how)


def _moved(shown: ShownWorld, who: str, end: Space) -> View:
    there, rider = shown.with_components(who, Position.of(end)), rider_of(shown, who)
    return there.with_components(rider, Position.of(end)) if rider else there


def _seats(shown: ShownWorld, there: View, who: str) -> tuple[Seat, Seat]:
    """Before and after. The dead have none, and lie where they are."""
    start, end = (seats_of(view).get(who) or seat_alone(view, who, view.space(who)) for view in (shown, there))
    return start, end


def _step(shown: ShownWorld, event: Moved, first: bool, last: bool, calm: bool) -> Animation:
    who, (start, end) = event.who, _seats(shown, _moved(shown, event.who, event.end), event.who)
    rise, stances = event.end.z - event.start.z, {start.stance, end.stance}
    length = math.hypot(math.dist(centre(event.start), centre(event.end)), rise)
    seconds = STEP_SECONDS * length**0.5 * (1 + 0.25 * (first + last))
    if event.how == "pushed":
        dust = Burst("sparks", "dust", Vector2(start.middle), Vector2(start.middle), event.start.span)
        return Animation(seconds, 1, who, partial(poses.travel, start, end, False, last), (dust,))
    gait, landing = poses.stride if event.how == "walk" else poses.travel, list[Cue]([Sound("step")])
    if event.how == "jump":
        gait, landing = poses.leap, landing * last
    elif "fly" in stances:
        gait, landing = poses.soar, []
    elif "climb" in stances:
        gait, seconds = poses.clamber, seconds * 1.8
    elif "burrow" in stances:
        gait, landing = poses.travel, [Burst("sparks", "dust", Vector2(end.foot), Vector2(end.foot), event.end.span)]
    seconds *= 1.6 if event.how == "crawl" else 1
    pose = partial(poses.travel if calm else gait, start, end, first, last)
    return Animation(seconds, 1, who, pose, landing=tuple(landing))


def _vault(shown: ShownWorld, who: str, there: View, thrown: bool, calm: bool) -> Animation:
    """Into the saddle, or out of it."""
    start, end = _seats(shown, there, who)
    pose = partial(poses.travel if calm else poses.leap, start, end, True, True)
    if not thrown:
        return Animation(0.35, 1, who, pose, landing=(Sound("step"),))
    dust = Burst("sparks", "dust", Vector2(end.foot), Vector2(end.foot), shake=0.4)
    return Animation(0.5, 1, who, pose if calm else partial(poses.tumble, start, end), landing=(dust, Sound("fall")))


def _in_place(shown: ShownWorld, event: Event, before: Event | None) -> Animation:
    """An event of any other kind takes no time."""
    cues: tuple[Cue, ...]
    match event:
        case TurnBegan(who):
            return Animation(0.22, 0, who, poses.swell, (Sound("turn"),) * shown.is_played(who))
        case Moved(who=who, end=end, how="teleport"):
            going, there = upon(shown, who, "rise", "magic"), Vector2(centre(end))
            return Animation(0.45, 0.5, who, poses.blink, (going, Sound("teleport")), (going._replace(at=there),))
        case Moved(who=who, how=how) if how != "fell":
            return Animation(0.3, 0.5, who, poses.blink)
        case Spotted(who) if who == shown.turn.active:
            # Or one that is in view for a single step would never be drawn.
            return Animation(0.2, 0, who, poses.swell)
        case Attacked():
            return combat_animations.attack(shown, event)
        case Damaged():
            return combat_animations.harm(shown, event)
        case PowerUsed():
            return combat_animations.power(shown, event)
        case Healed(who=who, amount=amount, temporary=True):
            words = f"+{amount} temporary" if health_policy(shown).rolls_damage else "Warded"
            return Animation(
                0.4, 0, who, landing=(FloatingText(who, words, palette.ALLY, icon="shield"), Sound("effect"))
            )
        case Healed(who=who, amount=amount, wound=wound):
            words = f"{title(wound)} wound healed" if wound else f"+{amount}" if amount else "Nothing to heal"
            cry = FloatingText(who, words, palette.GREEN, bool(amount) and not wound)
            return Animation(0.5, 0, who, poses.swell, landing=(cry, upon(shown, who, "rise", "heal"), Sound("heal")))
        case StatusChanged(who, "dead" | "defeated" as status):
            cues = FloatingText(who, title(status), icon="skull"), Sound("death")
            return Animation(0.45, 1, who, poses.topple, cues, (upon(shown, who, "sparks", "dust"),))
        case StatusChanged(who, "escaped"):
            return Animation(0.45, 1, who, poses.vanish, (FloatingText(who, "Escapes", palette.GREEN), Sound("heal")))
        case StatusChanged(who, "vanished"):
            return Animation(0.45, 1, who, poses.vanish, (FloatingText(who, "Vanishes"),))
        case StatusChanged(who, "dying"):
            return Animation(0.5, 0.5, who, poses.slump, (FloatingText(who, "Dying", palette.RED), Sound("death")))
        case StatusChanged(who, status):
            return Animation(0.3, 0, who, landing=(FloatingText(who, title(status)),))
        case EffectChanged(who=bearer, trait=trait, name=name, began=True, marked=marked):
            who = marked or bearer
            animation = Animation(0.25, 0, who, landing=(FloatingText(who, name, palette.VIOLET), Sound("effect")))
            return animation._replace(seconds=0.35, pose=poses.slump) if trait == "prone" else animation
        case Rolled(who, roll):
            seconds = TUMBLE_SECONDS + (0.25 if roll.test.kind == "save" else 0.55)
            contested = isinstance(before, Rolled | Attacked) and not before.roll.test.against
            cues = DieThrow(who, roll, above=contested), Sound("dice")
            return Animation(seconds, TUMBLE_SECONDS / seconds, who, opening=cues, landing=(_outcome(who, roll),))
        case GateMoved(who):
            return Animation(0.3, 0.6, who, opening=(Sound("gate"),))
        case Moved(who=who, end=end, how="fell", feet=feet):
            cry = FloatingText(who, f"Falls {feet} ft", palette.ENEMY, icon="fall")
            ground, pose = Vector2(centre(end)), partial(poses.plunge, *_seats(shown, _moved(shown, who, end), who))
            dust = Burst("sparks", "dust", ground, ground, end.span, shake=min(1, 0.4 + feet / 50))
            return Animation(min(0.8, 0.4 + feet / 200), 1, who, pose, (Sound("fall"),), (cry, dust))
        case Acted() | Prevented() | InspirationGained() | GearChanged() | HidingChanged() | Found() if words := _cry(
            event
        ):
            return Animation(0.4, 0, event.who, landing=(FloatingText(event.who, words, palette.ALLY),))
    return Animation()


def _cry(event: Notice) -> str:
    match event:
        case Acted(_, action):
            return _CRIES.get(action, "")
        case HidingChanged(_, how):
            return {"hid": "Hidden", "failed": "Not hidden", "revealed": "No longer hidden", "seen": "Seen"}.get(
                how, ""
            )
        case Found(_, creature, trapdoor):
            return "Found" if creature or trapdoor else "Finds nothing"
        case Prevented(_, "countered"):
            return "Countered"
        case GearChanged(_, "drop"):
            return "Disarmed"
    return "Inspiration" * isinstance(event, InspirationGained)


def _outcome(who: str, roll: Roll) -> FloatingText:
    test, colour = roll.test, palette.GREEN if roll.success else palette.RED
    if roll.tier:
        return FloatingText(who, title(roll.tier), colour)
    if test.kind == "save":
        return FloatingText(who, "Saves" if roll.success else "Fails the save", colour)
    if test.against:
        return FloatingText(who, f"{test.name}: {'success' if roll.success else 'failure'}", colour)
    return FloatingText(who, f"{test.name.removesuffix(' check')} {roll.total}")
