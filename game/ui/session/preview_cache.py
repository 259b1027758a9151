"""The answers to what the player points at, each worked out once."""

import dataclasses
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from game.forecast.forecast import Forecast
from game.geometry.squares import Square
from game.preview.action_menu.choice import Choice
from game.preview.danger_zone import danger_zone
from game.preview.heights import is_flat
from game.preview.pointer import afforded
from game.preview.reach_map import level_of
from game.preview.targets_after_move import TargetAfterMove, targets_after_move
from game.rules.actions.move import MovePlan
from game.rules.operations.outcomes import MoveOffer
from game.rules.operations.prompts import Prompt
from game.text.prompts import DECLINE
from game.text.targets import TargetSummary, target_summaries
from game.ui.input import aiming, command_draft
from game.ui.input.aiming import Preview, Spot
from game.ui.session.session import Session
from game.ui.widgets.memo import Memo

_FOES_A_FRAME, _SECONDS_A_FRAME = 3, 0.008
_FOES_OVER_SLOPES = 2
"""Their lines take longer, and so does the path, which has the first frame to itself."""


class PreviewCache:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._previews, self._menaces = Memo[Preview](), Memo[dict[str, set[Square]]]()
        self._danger = Memo[Counter[Square]]()
        self._coming: Iterator[TargetAfterMove | None] = iter(())
        self._found: list[TargetAfterMove] = []
        self._thorough, self._targets = Memo[Forecast](), Memo[tuple[TargetSummary, ...]]()
        self.unfinished = False
        """Whether another frame would add to the answer. A crowd of foes is taken a few at a time."""

    def preview(self, spot: Spot | None, pointed: Choice | None, tray_open: bool) -> Preview:
        """The slow part of a forecast is spread over frames, and then replaces the quick one."""
        found = self._at_once(spot, pointed, tray_open)
        if not (hasty := found.hasty):
            return found
        thorough = self._thorough.get(hasty, lambda: dataclasses.replace(hasty, thorough=True))
        if not thorough.work_for(_SECONDS_A_FRAME):
            self.unfinished = True
            return found
        return found._replace(targets=self._targets.get(thorough, lambda: tuple(target_summaries(thorough))))

    def offered_move(self, prompt: Prompt, pointed: str) -> Preview:
        """The path of the option that is pointed at, or else of the first, if the prompt asks where to go."""
        shown, offer, self.unfinished = self._session.shown, prompt.cause, False
        if not isinstance(offer, MoveOffer) or pointed == DECLINE:
            return Preview()
        move = prompt.options[offer.purposes.index(pointed) if pointed in offer.purposes else 0]
        assert isinstance(move, MovePlan)
        return self._previews.get((self._session.playback.version, move), lambda: Preview(route=afforded(shown, move)))

    def _at_once(self, spot: Spot | None, pointed: Choice | None, tray_open: bool) -> Preview:
        session, shown, selection = self._session, self._session.shown, self._session.selection
        ranges, version = session.ranges, session.playback.version
        self.unfinished = False
        if ranges is None:
            return Preview(creature=spot.creature if spot else None)
        if pointed:
            return self._previews.get((version, pointed), lambda: command_draft.offered(shown, pointed))
        if draft := selection.draft:
            return self._previews.get((version, draft, spot), lambda: command_draft.preview(shown, draft, spot, ranges))
        if tray_open or not (spot or selection.way.legs):
            return Preview()

        most = _FOES_A_FRAME if is_flat(shown) else _FOES_OVER_SLOPES

        def make() -> Preview:
            found = aiming.preview(shown, selection.armed, spot, ranges, selection.way)._replace(way=selection.way)
            only_moves = not found.creature and not found.action
            self._found = []
            self._coming = (
                targets_after_move(shown, found.route, selection.weapons) if found.route and only_moves else iter(())
            )
            if most == _FOES_OVER_SLOPES and found.route and only_moves:
                self._coming = chain([None] * most, self._coming)
            return found

        found = self._previews.get(
            (version, selection.armed, selection.way, spot and spot._replace(point=spot.square)), make
        )
        more = list(islice(self._coming, most))
        self._found = sorted([*self._found, *filter(None, more)], key=lambda prospect: -prospect[1].chance)
        self.unfinished = len(more) == most
        return found._replace(prospects=tuple(self._found))

    @property
    def foes(self) -> list[str]:
        """Of the player who is deciding, or else of the side that is drawn as allies."""
        session, shown = self._session, self._session.shown
        side = shown.side(shown.turn.active) if shown.turn.active in session.humans else shown.home
        return [body.id for body in shown.bodies.values() if body.side != side]

    def danger(self, pointed: str | None) -> Counter[Square]:
        """From the foe that is pointed at, or from all. Each call works out one foe, and it is empty until the last."""
        version, foes = self._session.playback.version, self.foes
        who, ranges = self._session.actor, self._session.ranges
        level = level_of(self._session.shown, who, ranges.z) if who and ranges else None
        known, foes = self._menaces.get((version, level), dict), [pointed] if pointed in foes else foes
        if missing := next((foe for foe in foes if foe not in known), None):
            known[missing] = danger_zone(self._session.shown, missing, level)
        whole = all(foe in known for foe in foes)
        self.unfinished |= not whole
        counted = foes if whole else []
        return self._danger.get((version, level, counted), lambda: Counter(s for foe in counted for s in known[foe]))
