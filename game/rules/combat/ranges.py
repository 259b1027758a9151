"""The range policies: a weapon's own ranges, or bands."""

from typing import Protocol

from game.model.equipment import Attack
from game.model.rolls import Term
from game.model.srd_terms import title
from game.model.view import View

BANDS = {"engaged": 5, "close": 15, "mid": 50, "long": 100, "very-long": 250, "extreme": 500}


class RangePolicy(Protocol):
    longest_reach: int

    def band(self, feet: int) -> str | None: ...

    def farthest(self, attack: Attack) -> int:
        """For a ranged attack."""

    def normal_range(self, attack: Attack) -> int: ...

    def terms(self, attack: Attack, feet: int) -> list[Term]: ...


class _WeaponRanges:
    longest_reach = 10_000

    def band(self, feet: int) -> str | None:
        return None

    def farthest(self, attack: Attack) -> int:
        return attack.range[1] if attack.range else 0

    def normal_range(self, attack: Attack) -> int:
        return attack.range[0] if attack.range else 0

    def terms(self, attack: Attack, feet: int) -> list[Term]:
        if attack.range and feet > attack.range[0]:
            return [Term(f"Beyond normal range of {attack.range[0]} ft", "range", mode="disadvantage")]
        return []


class _Bands(_WeaponRanges):
    longest_reach = BANDS["close"]

    def band(self, feet: int) -> str | None:
        return next((band for band, limit in BANDS.items() if feet <= limit), None)

    def farthest(self, attack: Attack) -> int:
        if attack.spell or not attack.range:
            return super().farthest(attack)
        return BANDS[self._last_band(attack)]

    def terms(self, attack: Attack, feet: int) -> list[Term]:
        band = self.band(feet)
        if band == "engaged" or (not attack.spell and band == self._last_band(attack)):
            return [Term(f"{title(band or '')} range", "range", mode="disadvantage")]
        return []

    def normal_range(self, attack: Attack) -> int:
        return max(feet for feet in BANDS.values() if feet < BANDS[self._last_band(attack)])

    def _last_band(self, attack: Attack) -> str:
        """A stat block's “melee or ranged” weapon is thrown, though it has no properties to say so."""
        return "long" if "thrown" in attack.properties or attack.reach is not None else "extreme"


_POLICIES: dict[str, RangePolicy] = {"weapon": _WeaponRanges(), "bands": _Bands()}


def range_policy(view: View) -> RangePolicy:
    return _POLICIES[view.rules.range]
