"""The fixed words of definitions. `docs/definitions.md` says what each means."""

from typing import Literal

When = tuple[str, ...]
"""Clauses that must all hold, such as "melee" or "not prone or within:5". See `rules.traits.predicates`."""

ModifierTarget = Literal[
    "attack", "attacked", "damage", "critical", "critical-against", "ac", "save", "fail-save", "check",
    "speed", "max-hp", "resist", "immune", "vulnerable", "healing", "base-ac", "least-ac", "light",
    "current-hp", "darksight", "fly-speed", "climb-speed", "swim-speed", "jump", "least-jump", "high-jump",
    "rider-resist", "ignore", "forbid", "bonus-action",
]  # fmt: skip

Ignored = Literal[
    "opportunity-attacks", "disengage", "climbing", "difficult-terrain", "squeezing", "creature-space",
    "cover", "long-range", "close-combat", "invisibility", "magical-darkness", "falling", "underwater", "quenching",
]  # fmt: skip
Forbidden = Literal["reactions", "attacks", "spells", "healing"]
Quickened = Literal["dash", "disengage", "hide"]
RuleName = Literal[Ignored, Forbidden, Quickened]
"""The general rules to which a modifier can make an exception."""
UNCONDITIONAL: tuple[RuleName, ...] = ("invisibility", "magical-darkness", "squeezing", "underwater", "reactions")
"""Circumstances themselves depend on these, so an exception to one has no `when`."""

Flag = Literal[
    "cannot-act", "blind", "invisible", "outlined", "topples", "drops-weapons", "shuns-source", "spares-source",
    "passes-marked", "magic-weapons", "evasion", "sculpts", "lingers", "advances", "echolocates", "action-or-bonus",
    "one-attack", "pact-slots", "recovers-slots", "ends-with-rest", "ends-with-sleep", "fades-with-sleep", "hovers",
    "cannot-see-source", "floats", "walks-walls", "doused",
]  # fmt: skip

TriggerPoint = Literal[
    "turn-start", "turn-end", "near-turn-start", "near-turn-end",
    "hitting", "hit", "being-hit", "was-hit", "targeted", "casting", "failed-save",
    "subjected", "damaged", "dropping", "death", "kill", "threatened", "near-threatened", "touched", "effect-end",
    "before-acting", "missed", "was-missed", "near-attacked", "enters-reach", "short-rest", "long-rest",
    "falling", "near-falling",
]  # fmt: skip

BYSTANDER_TRIGGERS: frozenset[TriggerPoint] = frozenset(
    ("near-turn-start", "near-turn-end", "near-threatened", "near-attacked", "near-falling", "casting")
)
"""These happen to someone else. The rest happen to whoever has the power."""

SpendingEvent = Literal[
    "attack", "attacked", "check", "save", "damaged", "cast", "cast-at-foe", "helped", "healed", "landed"
]

Cost = Literal["action", "attack", "bonus", "reaction", "legendary", "interaction", "movement", "free"]

Duration = Literal["turn-end", "user-start", "user-end", "target-start", "target-end"]
"""The end of this turn, or the start or end of that creature's next one."""

ZoneTerrain = Literal["fog", "darkness", "difficult", "wall"]
