"""Random valid definitions, from the whole vocabulary."""

CONDITIONS = ["prone", "restrained", "blinded", "paralyzed", "poisoned", "invisible", "frightened", "stunned"]
CLAUSES = ["other-is:prone", "not other-is:restrained", "other-hurt", "within:5", "foe", "other-size:medium", "hurt"]
CLAUSES += ["other-aloft", "not aloft:10", "not mounted"]
TRIGGERS = [
    "hit",
    "hitting",
    "was-hit",
    "being-hit",
    "damaged",
    "turn-start",
    "turn-end",
    "touched",
    "threatened",
    "kill",
    "dropping",
    "missed",
    "was-missed",
    "near-attacked",
    "enters-reach",
    "falling",
    "near-falling",
]


def random_definitions(random):
    spells = {f"spell-{n}": _power(random) | {"school": "evocation"} for n in range(4)}
    return {"spells": spells, "features": {f"feature-{n}": _feature(random) for n in range(3)}}


def _power(random):
    area = {"shape": random.choice(["sphere", "cone", "line", "wall", "cylinder"]), "feet": random.choice([10, 15])}
    area |= random.choice([{}, {}, {"height": 20}, {"ground": True}, {"strung": True}])
    rays = {"aim": "creature", "range": 30, "targets": 2, "repeats": random.random() < 0.5}
    aim = random.choice(
        [{"aim": "creature"}, {"aim": "creature", "range": 60}, rays, {"aim": "point", "range": 30, "area": area}]
    )
    return aim | {"do": _operations(random, 2), "rounds": 2, "concentration": random.random() < 0.3}


def _feature(random):
    if random.random() < 0.4:
        return {"modifiers": [_modifier(random)]}
    cost = random.choice(["free", "reaction"])
    aim = random.choice([{}, {"aim": "creature", "range": 0}])
    return aim | {"cost": cost, "uses": 3, "triggers": [random.choice(TRIGGERS)], "do": _operations(random, 1, most=1)}


def _modifier(random):
    return random.choice(
        [
            {"on": random.choice(["attack", "attacked", "save"]), "mode": random.choice(["advantage", "disadvantage"])},
            {"on": random.choice(["attack", "save"]), "dice": "1d4"},
            {"on": "damage", "dice": "1d6", "once": random.random() < 0.5, "when": random.choice([[], ["evocation"]])},
            {"on": random.choice(["resist", "vulnerable", "immune"]), "when": ["fire"]},
            {"on": "ignore", "rule": random.choice(["cover", "disengage", "close-combat"])},
            {"on": random.choice(["fly-speed", "climb-speed", "swim-speed", "least-jump", "high-jump"]), "add": 20},
            {"on": "ignore", "rule": random.choice(["falling", "underwater", "quenching"])},
            {"on": "ac", "add": random.choice([-3, 2])},
        ]
    )


def _operations(random, depth, most=3):
    return [_operation(random, depth) for _ in range(random.randint(1, most))]


def _operation(random, depth):
    def then():
        return _operations(random, depth - 1, 2)

    def damage():
        return [{"dice": random.choice(["1d4", "2d6+1", "3"]), "type": random.choice(["fire", "cold"])}]

    ability = random.choice(["dex", "str", "con"])
    plain = [
        lambda: {"op": "damage", "damage": damage()},
        lambda: {
            "op": "heal",
            "dice": "1d6",
            "temporary": random.random() < 0.3,
            "on": random.choice(["target", "self"]),
        },
        lambda: {"op": "apply", "conditions": [random.choice(CONDITIONS)], "repeat_save": random.random() < 0.3},
        lambda: {"op": "apply", "trait": {"modifiers": [_modifier(random)]}, "on": random.choice(["target", "self"])},
        lambda: {"op": "remove", "traits": random.sample(CONDITIONS, 2)},
        lambda: {"op": random.choice(["summon", "transform"]), "kinds": [random.choice(["wolf", "brown-bear", "rat"])]},
        lambda: ({"op": "lift", "feet": random.choice([-5, 15]), random.choice(["at_most", "lands"]): depth > 1}),
        lambda: {"op": "move", "speeds": 0.5, "on": random.choice(["target", "self"])},
        lambda: {"op": "apply", "trait": {"flags": [random.choice(["floats", "hovers", "walks-walls"])]}},
        lambda: {"op": "push", "feet": random.choice([-10, 5, 15])},
        lambda: random.choice(
            [{"op": "exhaust"}, {"op": "disarm"}, {"op": "drain"}, {"op": "end", "what": "concentration"}]
        ),
        lambda: random.choice(
            [
                {"op": "interrupt", "halve": True},
                {"op": "interrupt", "cancel": True},
                {"op": "budget", "reaction": False},
            ]
        ),
    ]
    branching = [
        lambda: {"op": "attack", "damage": damage(), "hit": then()},
        lambda: {"op": "save", "ability": ability, "damage": damage(), "half": True},
        lambda: {"op": "save", "ability": ability, "fail": then(), "success": then(), "fail_by_five": then()},
        lambda: {"op": "check", "check": "str", "against": random.choice([None, "dex"]), "success": then()},
        lambda: {"op": "roll", "do": then()},
        lambda: {
            "op": "choose",
            "by": random.choice(["user", "target"]),
            "options": [{"name": n, "do": then()} for n in "AB"],
        },
        lambda: {"op": "zone", "at": ["enter", "start"], "do": then()},
    ]
    op = random.choice(plain + branching * depth)()
    return op | ({"when": [random.choice(CLAUSES)]} if random.random() < 0.2 else {})
