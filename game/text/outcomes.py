"""Predictions in words. They are read from outcomes, and so know nothing of the operations behind them."""

import re
from collections.abc import Iterable
from itertools import groupby, islice
from typing import cast

from game.model.creature import Identity
from game.model.definitions import Operations
from game.model.effects import Effect
from game.model.events import PowerUsed
from game.model.notices import (
    Acted,
    CheckDecided,
    ConcentrationEnded,
    ContestDecided,
    DeathSavesCounted,
    DiceRolled,
    GearChanged,
    HidingChanged,
    InspirationGained,
    Noted,
    Notice,
    Overruled,
    Prevented,
    WorkDone,
)
from game.model.spellcasting import Zone
from game.model.srd_terms import title
from game.model.view import View
from game.rules.combat.target_odds import TargetOdds
from game.rules.creature.conditions import flagged, stated_traits, subject_of
from game.rules.d20.odds import percent
from game.rules.damage import Damage, DamagePacket
from game.rules.health import health_policy
from game.rules.operations.outcomes import (
    ChangeTrigger,
    Decision,
    Described,
    DiceRoll,
    EndConcentration,
    GainEffect,
    Healing,
    LoseEffect,
    Movement,
    NewStatus,
    SetZone,
    TakeAction,
    Update,
)
from game.rules.operations.predictions import ANYONE, Branch, Prediction, every_prediction, sketch_for_anyone
from game.rules.powers.activation import Activation, zone_use
from game.rules.powers.known import powers_of
from game.text.health import damage_words, packet_words
from game.text.notices import notice_words
from game.text.places import fall_text, place_text
from game.text.variant_text import variant_of

STATUS_WORDS = {
    "up": "is back in the fight",
    "down": "drops to 0 hit points",
    "dying": "falls, dying",
    "stable": "is stable",
    "dead": "dies",
    "defeated": "is defeated",
    "escaped": "escapes",
    "vanished": "vanishes",
}
_MOVES = {"pushed": "pushed to", "dragged": "dragged to", "teleport": "teleports to", "placed": "moves to"}
_MOVES["dismounted"] = "lands at"
_ZONE_TRIGGERS = {
    "enter": "entering",
    "each-entry": "entering",
    "step": "each step",
    "start": "starting a turn",
    "end": "ending a turn",
}
_UNSAID = (ContestDecided, CheckDecided, DiceRolled, DeathSavesCounted, WorkDone, Overruled, Noted, InspirationGained)


class Wording:
    def __init__(self, view: View, subject: str | None, by: str | None = None) -> None:
        """What befalls the `subject` needs no name. What the deed merely costs whoever it is `by` is left out."""
        self._view, self._subject, self._by = view, subject, by

    def of(self, predictions: Iterable[Prediction]) -> str:
        predictions = list(predictions)
        events = [getattr(each.what, "event", None) for each in predictions]
        unhealed = [event.who for event in events if isinstance(event, Prevented) and event.what == "healing"]
        predictions = [e for e in predictions if not (isinstance(e.what, Healing) and e.what.who in unhealed)]
        said = [self._one(each) for each in predictions if each.certainty != "if-dropped"]
        dropping = [each._replace(certainty="always") for each in predictions if each.certainty == "if-dropped"]
        if any(isinstance(e.what, Damage) and e.what.who != self._subject for e in every_prediction(tuple(dropping))):
            used = (n for n, each in enumerate(dropping) if isinstance(getattr(each.what, "event", None), PowerUsed))
            said += [f"if it drops, {self.of(dropping[start:])}" for start in islice(used, 1)]
        elif any(getattr(each.what, "status", None) == "stable" for each in dropping):
            start = next(n for n, each in enumerate(dropping) if getattr(each.what, "status", None) == "stable")
            said.append(f"if it drops, it {self.of(dropping[start:])}")
        runs = [(words, len(list(same))) for words, same in groupby(filter(None, said))]
        return "; ".join(words + f", {times} times" * (times > 1) for words, times in runs).replace(":; ", ": ")

    def follows(self, roll: Prediction) -> str:
        """What hangs on a roll: what it does if it lands, and then in brackets if it does not."""
        lands, misses = roll.after("lands", "critical", "badly"), roll.after("misses")
        both = [each.what for each in lands if each.what in [other.what for other in misses]]
        always = [each for each in lands if each.what in both and not isinstance(each.what, LoseEffect)]
        odds = cast("TargetOdds", roll.what)
        # A hit's own damage is said first, though a smite comes before it.
        blow = [e for e in lands if odds.attack and isinstance(e.what, Damage) and e.what.who == odds.target][:1]
        text = self.of(each for each in (*blow, *(e for e in lands if e not in blow)) if each.what not in both)
        if worse := self.of(each for each in roll.after("badly") if each.what not in [other.what for other in lands]):
            text += f"{', ' * bool(text)}if it fails by 5, {worse}"
        full = [each.what.packet for each in lands if isinstance(each.what, Damage)]
        halved = [e for e in misses if isinstance(e.what, Damage) and e.what.packet._replace(halved=0) in full]
        spared = ", ".join(
            filter(
                None,
                [
                    ("half damage" if ";" in text else "half") * bool(halved),
                    self.of(e for e in misses if e not in halved and e.what not in both),
                ],
            )
        )
        otherwise = "on a save" if odds.resisted or not odds.test else "on a miss" if odds.attack else "on a failure"
        text = (text or "nothing") + f" ({spared} {otherwise})" * bool(spared) if text or spared else ""
        return "; ".join(filter(None, [text, self.of(always)]))

    def zone(self, zone: Zone) -> str:
        rules = zone.rules
        parts = ["difficult terrain" if kind == "difficult" else str(kind) for kind in rules.terrain]
        parts += [f"bright light for {rules.light} ft"] * bool(rules.light)
        parts += ["dim light" + f" for {rules.dim} ft" * bool(rules.dim)] * (not rules.light and rules.dim is not None)
        parts += [f"for {rules.beyond} ft beyond the wall"] * bool(rules.beyond)
        parts += ["gas and fog are blown away"] * rules.disperses
        parts += [f"inside it, {inside.text or inside.name}".removesuffix(".")] if (inside := rules.inside) else []
        if rules.at:
            occasions = " or ".join(_ZONE_TRIGGERS[at] for at in rules.at)
            parts.append(f"on {occasions}, {for_anyone(self._view, zone_use(zone), rules.do)}")
        return "; ".join(parts)

    def _one(self, each: Prediction) -> str:
        every = list(dict.fromkeys(self._words(each._replace(what=what)) for what in (each.what, *each.variants)))
        words = _spanning(every) if not isinstance(each.what, Movement) else " or ".join(every)
        return f"maybe {words.removeprefix('is ')}" if words and each.certainty == "sometimes" else words

    def _words(self, each: Prediction) -> str:
        view, what = self._view, each.what
        match what:
            case TargetOdds():
                return self._roll(each, what)
            case DiceRoll(_, _, dice):
                ways = [(branch, self.of(branch.then)) for branch in sorted(each.branches, key=_least)]
                chances = [(words, sum(b.chance for b, _ in same)) for words, same in groupby(ways, lambda way: way[1])]
                said = [f"{words} ({percent(chance)})" for words, chance in chances if words]
                many = what.steps is None and len(said) > 4
                return f"by {dice}: {_spanning([w for w, _ in chances]) if many else ', '.join(said)}" * bool(said)
            case Decision():
                return " or ".join(f"{branch.result} ({self.of(branch.then) or 'nothing'})" for branch in each.branches)
            case Damage(who):
                return self._named(who, "takes ", damage_words(view, what))
            case Healing(who):
                return self._named(who, "gains " * what.temporary, _healing(view, what))
            case NewStatus(who, "vanished") if who != self._subject:
                return ""
            case NewStatus(who, status):
                return self._named(who, "", STATUS_WORDS[status])
            case GainEffect(who, effect):
                who = subject_of(who, effect)
                return self._named(
                    who, "is " if effect.trait.id in view.book.conditions else "gains ", _effect(view, effect)
                )
            case LoseEffect(who, trait) if who == self._subject and not (trait.quiet or what.quietly):
                return f"ends {trait.name.lower() if trait.id in view.book.conditions else trait.name}"
            case Movement(who, _, "pushed", feet) if who == ANYONE:
                return f"{'pushed' if feet > 0 else 'pulled'} {abs(feet)} ft"
            case Movement(who, path, "placed") if who not in view.turn.order:
                return f"{view.name(who)} appears at {list(path[-1].square)}"
            case Movement(who, path, "fell", feet):
                return self._named(who, "", fall_text(view, path[-1], feet))
            case Movement(who, path, how) if how == "lifted" or (how == "walk" and flagged(view, who, "floats")):
                return self._named(who, "", f"floats to {place_text(view, path[-1])}" if path else "stays where it is")
            case Movement(who, path, how) if how in _MOVES:
                nowhere = "teleports" if how == "teleport" else "not moved"
                words = f"{_MOVES[how]} {list(path[-1].square)}" if path else nowhere
                return self._named(who, "is " * (how in ("pushed", "dragged")), words)
            case SetZone(_, zone, "") if self._subject == ANYONE:
                return self.zone(zone)
            case EndConcentration(who):
                return self._named(who, "", "loses concentration")
            case TakeAction(who, action):
                return self._named(who, "", {"hide": "hides", "search": "searches"}[action])
            case ChangeTrigger() if self._by is None:
                return _change(view, what)
            case Described(_, text):
                return text
            case Update(who, _, ConcentrationEnded(name=name) as event) if not self._unsaid(event):
                return self._named(who, "", f"loses {name}")
            case Update(who, _, PowerUsed(name=name)):
                return f"{view.name(who)}’s {name}:" if who != self._by else f"{name}:"
            case Update(who, _, event) if isinstance(event, Notice) and not self._unsaid(event):
                return self._named(who, "", notice_words(view, event)[0])
        return ""

    def _unsaid(self, event: Notice) -> bool:
        costs = (
            isinstance(event, HidingChanged | GearChanged | ConcentrationEnded | Acted)
            and event.who == self._by != self._subject
        )
        return costs or isinstance(event, _UNSAID) or (isinstance(event, Acted) and event.action == "summon")

    def _named(self, who: str, verb: str, words: str) -> str:
        known = who == self._subject or not self._view.find(who, Identity)
        return (
            words
            if known or not words
            else f"{'the user' if self._subject == ANYONE else self._view.name(who)} {verb}{words}"
        )

    def _roll(self, each: Prediction, odds: TargetOdds) -> str:
        view, test = self._view, odds.test
        if not (follows := Wording(view, odds.target if odds.resisted else self._subject, self._by).follows(each)):
            return ""
        if test is None:
            return follows
        chance = "" if self._subject == ANYONE else f" ({percent(odds.chance)}{' fails' * odds.resisted})"
        if odds.resisted:
            return self._named(odds.target, "makes a ", f"DC {test.needed} {test.name}{chance} or {follows}")
        if odds.attack:
            return f"an attack{chance} for {follows}"
        if test.against and test.against[0].rule == "save-spells":
            return f"a roll against twice its {test.against[0].cause}{chance}: {follows}"
        dc = f"DC {test.needed} " * bool(test.against)
        return f"a {dc}{test.name}{' contest' * bool(odds.rival)}{chance}: {follows}"


def for_anyone(view: View, use: Activation, operations: Operations) -> str:
    """All that they could do, to no target in particular."""
    view, predictions = sketch_for_anyone(view, use, operations)
    return Wording(view, ANYONE).of(predictions)


def _least(branch: Branch) -> int:
    return branch.result.start if isinstance(branch.result, range) else 0


def _spanning(texts: list[str]) -> str:
    """Texts that differ only in their numbers become one, as "DC 10 to 14"."""
    if len(texts) == 1:
        return texts[0]
    pieces = [re.split(r"(\d+)", text) for text in texts]
    if any(each[::2] != pieces[0][::2] for each in pieces):
        return " or ".join(filter(None, texts))
    spans = ([int(piece) for piece in same] if n % 2 else same for n, same in enumerate(zip(*pieces, strict=True)))
    return "".join(f"{min(each)} to {max(each)}" if len(set(each)) > 1 else str(each[0]) for each in spans)


def _healing(view: View, healing: Healing) -> str:
    first, *bonuses = healing.parts
    amount = first.dice.more(plus=sum(part.amount for part in bonuses))
    if healing.temporary:
        return f"{amount} temporary hit points" if health_policy(view).rolls_damage else "absorbs a Light wound"
    return f"heals {amount if health_policy(view).rolls_damage else 'the worst wound short of Grave'}"


def _effect(view: View, effect: Effect) -> str:
    shown = [trait for trait in stated_traits(effect) if not trait.quiet]
    powers = [grant.power for grant in powers_of(view, effect.source)] if effect.source in view.bodies else []
    own = [trait for trait in shown if trait.id not in view.book.conditions]
    # A trait that is named for its power, beside a condition, is only that condition's small print.
    small = [trait for trait in own if shown[1:] and any(power.name == trait.name for power in powers)]
    words = " and ".join(t.name if t in own else t.name.lower() for t in shown if t not in small)
    texts = [variant_of(view, effect.source, t) or t.text for t in own if all(t.text != p.text for p in powers)]
    words += "".join(f" ({text.removesuffix('.')})" for text in texts if text)
    until, turn = effect.until, view.turn
    if not words or effect.repeat_save:
        return words and f"{words} until it saves at the end of a turn"
    if until and (until.edge, until.of, until.round) == ("end", turn.active, turn.round):
        return f"{words} for this turn"
    if until and until.of in turn.order and until.round == turn.next_round_of(until.of):
        whose = "the user’s" if ANYONE in turn.order else f"{view.name(until.of)}’s"
        whose = whose if until.of == effect.source else "its"
        return f"{words} until {'the end of ' * (until.edge == 'end')}{whose} next turn"
    return words


def _change(view: View, outcome: ChangeTrigger) -> str:
    change = outcome.change
    said = [f"{packet_words(view, DamagePacket(outcome.parts))} more"] * bool(
        outcome.parts and health_policy(view).rolls_damage
    )
    said += ["stops it"] * change.cancel + ["halves the damage"] * change.halve + ["no damage"] * change.harmless
    said += [f"at least a {title(change.wound)} wound"] if change.wound else []
    return ", ".join(said + [f"the attack has {change.mode}"] * (change.mode != "normal"))
