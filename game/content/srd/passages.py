"""A monster's entry as the paragraphs of a printed stat block, with the package's slips corrected."""

from collections.abc import Iterator

from game.content.prose import Passage, Section
from game.content.srd.source import Entry
from game.model.vocabulary import Size

_SECTIONS: dict[str, Section] = {
    "special_abilities": "trait",
    "actions": "action",
    "bonus_actions": "bonus",
    "reactions": "reaction",
    "legendary_actions": "legendary",
}
_MISPRINTS = {"(Sd8)": "(5d8)", "(l6d8)": "(16d8)", "DC l3": "DC 13", "hit. point": "hit point"}
_LOST_LIMITS = {"Wall of Ice": "(Recharge 6)"}

FORM_SIZES: dict[str, Size] = {
    "werebear-bear": "large",
    "werebear-hybrid": "large",
    "weretiger-tiger": "large",
    "wererat-rat": "small",
}
"""What a lycanthrope grows or shrinks to when it changes. The package lists every form as Medium."""


def passages(entry: Entry) -> Iterator[Passage]:
    for key, section in _SECTIONS.items():
        for item in entry.get(key, ()):
            text = item["desc"]
            for wrong, right in _MISPRINTS.items():
                text = text.replace(wrong, right)
            yield Passage(section, f"{item['name']} {_limit(item)}".strip(), text)


def _limit(item: Entry) -> str:
    spells = item.get("spellcasting", {}).get("spells", ())
    usage = item.get("usage") or (spells[0].get("usage", {}) if len(spells) == 1 else {})
    match usage.get("type"):
        case "per day":
            return f"({usage.get('times', 1)}/Day)"
        case "recharge on roll":
            return f"(Recharge {usage.get('min_value', 6)})"
        case "recharge after rest":
            return f"(Recharges after a {' or '.join(usage['rest_types'])} rest)"
    return _LOST_LIMITS.get(item["name"], "")
