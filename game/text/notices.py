"""The lesser events in words. Each follows its creature's name, and comes with the id of its rule."""

from game.model import notices as n
from game.model.english import counted, joined, span_text
from game.model.srd_terms import title
from game.model.view import View
from game.rules.health import DEATH_SAVES
from game.text.actions import readied_text, trigger_text
from game.text.health import wounds_text
from game.text.places import place_text

_ACTIONS = {
    "dash": ("dashes", "dash"),
    "flee": ("dashes away from {}", "dash"),
    "help": ("helps {}", "help"),
    "grapple": ("tries to grapple {}", "grapple"),
    "shove": ("tries to shove {}", "shove"),
    "disarm": ("tries to disarm {}", "disarm"),
    "overrun": ("tries to overrun {}", "overrun"),
    "tumble": ("tries to tumble past {}", "tumble"),
    "pull-lever": ("pulls the lever", "interaction"),
    "mount": ("mounts {}", "mounts"),
    "dismount": ("dismounts from {}", "mounts"),
    "thrown": ("falls off {}", "mounts"),
    "keep-seat": ("stays in the saddle", "mounts"),
    "ridden": ("moves on {}’s turn", "mounts"),
    "leave": ("has fled", "wounds"),
    "decline-opportunity": ("lets {} go", "opportunity"),
    "take-readied": ("takes the readied action", "ready"),
    "lapse-readied": ("lets the readied action lapse", "ready"),
    "summon": ("summons {}", "spells"),
    "split": ("splits in two", "split"),
    "wake": ("comes round", "time"),
    "fail-save": ("fails the save without a roll", "save"),
    "sleep-badly": ("has slept badly, in armour", "long-rest"),
}
_PREVENTED = {
    "attack": ("loses the attack. {reason}", "attack"),
    "aim": ("cannot aim {name} at {reason}", "spells"),
    "power": ("loses {name}. {reason}", "spells"),
    "countered": ("loses {name}: it is countered", "counterspell"),
    "effect": ("is not affected by {name}", "spells"),
    "summoning": ("cannot summon {name}: there is no room for it", "spells"),
    "healing": ("cannot be healed: {name}", "healing"),
    "temp-hp": ("keeps the {name} temporary hit points from before", "temp-hp"),
    "push": ("is not moved: something is in the way", "shove"),
    "upright-push": ("is not moved: a push is level, and it is straight above or below", "shove"),
    "growth": ("has no room to grow", "size"),
    "closing": ("keeps the {name} from closing there", "interaction"),
    "readied": ("cannot use the readied action yet. {reason}", "ready"),
    "finishing": ("cannot finish. {reason}", "time"),
    "turn": ("is {name} and loses the turn", "lost-turn"),
    "rest": ("began the rest at 0 hit points, and gains nothing from it", "long-rest"),
    "chain": ("has set off too long a chain of effects, which stops here", "reactions"),
}
_GEAR = {
    "swap": ("changes to the {}", "interaction"),
    "draw": ("takes up the {}", "interaction"),
    "pick-up": ("picks up the {}", "interaction"),
    "drop": ("drops the {}", "disarm"),
    "don": ("puts on the {}", "changing-armor"),
    "doff": ("takes off the {}", "changing-armor"),
    "corrode": ("has the {} corroded by 1", "damage"),
    "destroy": ("has the {} destroyed", "damage"),
}
_HIDING = {
    "hid": "is hidden, but not from {}",
    "failed": "is not hidden from anyone",
    "revealed": "is no longer hidden",
    "seen": "is seen by {}",
    "felt": "is felt through the web by {}",
    "sensed": "is felt through the ground by {}",
}
_STOPS = {
    "prone": "knocked prone",
    "moved": "moved off the path",
    "blocked": "the way is no longer open",
    "spotted": "a foe has been noticed",
    "unforeseen": "the way is not as it seemed",
    "slowed": "too little movement is left",
}
_MERITS = {
    "dm": " from the DM",
    "stunt": " for a hard stunt",
    "check": " for a hard check",
    "rescue": " for helping a dying ally within a foe’s reach",
    "story": "",
}
_CONTESTS = {
    "none": "wins the contest",
    "wins": "wins the contest on a tie",
    "stands": "ties the contest, so nothing changes",
}


def notice_words(view: View, event: n.Notice) -> tuple[str, str]:
    match event:
        case n.Acted(_, action, target):
            return _ACTIONS[action][0].format(target and view.name(target)), _ACTIONS[action][1]
        case n.Prevented(_, "condition", name):
            return (
                "is immune to exhaustion"
                if name == "exhaustion"
                else f"cannot be {view.book.conditions[name].name.lower()}",
                name,
            )
        case n.Prevented(_, what, name, reason):
            return _PREVENTED[what][0].format(name=name, reason=reason).rstrip(". "), _PREVENTED[what][1]
        case n.FormChanged(_, into):
            return f"takes the form of {into}" if into else "returns to its own form", "spells"
        case n.Overruled(_, reason):
            return f"goes ahead, for the DM overrules this: {reason}", "overrule"
        case n.BudgetChanged(_, what, gained):
            thing = what.replace("_", " ")
            return (
                f"gains more {thing}" if what == "movement" else f"has the {thing} again"
            ) if gained else f"loses this turn’s {thing}", "turns"
        case n.GearChanged(_, how, name):
            return _GEAR[how][0].format(name.lower()), _GEAR[how][1]
        case n.HidingChanged(_, how, seers):
            return _HIDING[how].format(joined(map(view.name, seers))) if seers or how != "hid" else "is hidden", "hide"
        case n.Spotted(_, space, seen):
            return f"{'comes into view' if seen else 'is noticed, unseen,'} at {place_text(view, space)}", "fog-of-war"
        case n.Found(_, creature, at):
            return (
                f"finds {view.name(creature) if creature else f'a trapdoor at {list(at)}' if at else 'nothing'}",
                "search",
            )
        case n.ConcentrationEnded(_, name):
            return f"is no longer concentrating on {name}", "concentration"
        case n.NumberChanged(_, what, value):
            return {
                "exhaustion": (f"is at exhaustion level {value}" if value else "is no longer exhausted", "exhaustion"),
                "max-hp": (f"has a hit point maximum lower by {value}", "damage"),
                "strength": (f"is down to Strength {value}", "ability"),
                "hit-dice": (f"spends {counted(value, 'Hit Die', 'Hit Dice')}", "short-rest"),
                "awake": (f"has gone {span_text(value)} without a long rest", "sleep"),
            }[what]
        case n.DeathSavesCounted(_, passed, failed, doubled):
            twice = ". A natural 1 counts twice" * doubled
            return f"has passed {passed} and failed {failed} of {DEATH_SAVES} death saves{twice}", "death"
        case n.CaughtInZone(_, power, name):
            return f"is caught in {name}", power
        case n.MoveCutShort(_, why, goes_on):
            return f"{'will stop short' if goes_on else 'stops'}: {_STOPS[why]}", "move-cut-short"
        case n.ActionReadied(_, ready):
            return f"readies {readied_text(view, ready.then)} for when {trigger_text(ready.when)}", "ready"
        case n.DiceRolled(_, name, dice, total, 0):
            return f"rolls {total} on {dice} for {name}", "spells"
        case n.DiceRolled(_, name, _, face, needed):
            verb = "recharges" if face >= needed else "does not recharge"
            return f"{verb} {name}: {face} on a d6, needing {needed}", "recharge"
        case n.ContestDecided(_, tie):
            return _CONTESTS[tie], "contest"
        case n.CheckDecided(_, success, margin, stunt):
            by = f"{',' * bool(stunt)} by {margin}" * (margin is not None)
            return (
                f"{'succeeds' if success else 'fails'}{f' at {stunt}' * bool(stunt)}{by}",
                "improvise" if stunt else "check",
            )
        case n.WorkDone(_, name, done, turns):
            return f"works on {name}: {done} of {turns} turns" if done else f"gives up {name}", "long-task"
        case n.InspirationGained(_, why):
            return f"gains Inspiration{_MERITS[why]}", "inspiration"
        case n.Regained(_, long):
            return f"regains {joined(regained_words(event))}", "long-rest" if long else "short-rest"
        case n.EffectEased(_, name):
            return f"recovers a little from {name}", "long-rest"
        case n.WoundsChanged(_, "healed", wounds):
            return f"is healed of {wounds_text(wounds)}", "long-rest"
        case n.WoundsChanged(_, _, wounds):
            fatal = f"succumbs to an untreated {title(''.join(wounds))} wound"
            return fatal if wounds else "is treated: the wounds will not kill", "first-aid"
    return event.text, event.rule


def regained_words(back: n.Regained | None) -> list[str]:
    if back is None:
        return []
    amounts = (back.hit_dice, "Hit Die", "Hit Dice"), (back.slots, "spell slot", ""), (back.points, "spell point", "")
    return [*(counted(*amount) for amount in amounts if amount[0] > 0), *back.powers]
