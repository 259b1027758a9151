"""What the player has picked up but not yet played: a weapon, a half-aimed order, Inspiration."""

from game.geometry.squares import Square
from game.model.spellcasting import Resources
from game.model.srd_terms import FEET
from game.model.terrain import PIT_LAYERS
from game.preview.action_menu.choice import Choice
from game.preview.action_menu.choices import choices
from game.preview.action_menu.ready import next_steps
from game.preview.pointer import valid_squares
from game.rules.actions.move import MovePlan
from game.rules.creature.riding import steed_of
from game.rules.grid.board import board_of
from game.rules.movement.mover import gait_of
from game.rules.movement.steps import HIGHEST, LOWEST
from game.ui.input.aiming import Draft, Preview, Thing, things_on
from game.ui.input.command_draft import as_it_stands
from game.ui.input.waypoints import Waypoints
from game.ui.playback.player import Playback
from game.ui.widgets.memo import Memo


class Selection:
    def __init__(self, playback: Playback) -> None:
        self._playback = playback
        self.draft: Draft | None = None
        self.inspired = False
        """Whether the next order that is not a move spends Inspiration."""
        self._way, self._way_version = Waypoints(), 0
        self._staples: dict[str, str] = {}
        self._spells: dict[str, str] = {}
        self._choices, self._things, self._steps = Memo[list[Choice]](), Memo[list[Thing]](), Memo[list[Choice]]()
        self._openings, self._finished = Memo[set[Square]](), Memo[Preview]()

    @property
    def choices(self) -> list[Choice]:
        """None can be taken during an animation, so they are not worked out again at each of its steps."""
        shown = self._playback.shown
        moment = shown.turn.active if self._playback.busy else self._moment()
        return self._choices.get(
            moment, lambda: [each.inspired(self.inspired) for each in choices(shown, shown.turn.active)]
        )

    @property
    def things(self) -> list[Thing]:
        shown = self._playback.shown
        return self._things.get(
            self._moment(), lambda: [t._replace(choice=t.choice.inspired(self.inspired)) for t in things_on(shown)]
        )

    @property
    def armed(self) -> Choice | None:
        """What a click on a foe uses: of those that are open, the last one picked or else what is in hand."""
        picked = self._staples.get(self._playback.shown.turn.active)
        staples = [choice for choice in self.choices if choice.group == "attack" or choice.id == picked]
        return max(staples, key=lambda choice: (not choice.refusal, choice.id == picked, choice.in_hand), default=None)

    @property
    def weapons(self) -> list[Choice]:
        """The open attacks, the armed one first."""
        armed = self.armed
        others = [choice for choice in self.choices if choice.staple and choice != armed]
        return [choice for choice in (armed, *others) if choice and not choice.refusal]

    @property
    def way(self) -> Waypoints:
        """Waypoints, a height and a drop last until anything happens."""
        return self._way if self._way_version == self._playback.version else Waypoints(careful=self._way.careful)

    def add_waypoint(self, move: MovePlan) -> None:
        if move.steps and move != self.way.via:
            self._set_way(self.way._replace(legs=(*self.way.legs, move), elevation=None))

    def drop_waypoint(self) -> bool:
        """Returns whether there was one."""
        way = self.way
        self._way = way._replace(legs=way.legs[:-1])
        return bool(way.legs)

    def toggle_care(self) -> None:
        self._way = self._way._replace(careful=not self._way.careful)

    def toggle_drop(self) -> None:
        self._set_way(self.way._replace(drop=not self.way.drop, elevation=None))

    @property
    def elevation(self) -> int | None:
        """Of what is being aimed, or else of the move, if the player has set one."""
        return self.draft.choice.elevation if self.draft else self.way.elevation

    @property
    def layers(self) -> range:
        """Those that it can be set to: none, if height is of no use to it."""
        shown, draft = self._playback.shown, self.draft
        board, gait = board_of(shown.layout), gait_of(shown, steed_of(shown, shown.turn.active))
        leaves_ground = gait.flies or gait.burrows or gait.walks_walls or board.pitted or not board.level
        if not (draft.choice.takes_height if draft else leaves_ground):
            return range(0)
        lowest = LOWEST + PIT_LAYERS if gait.burrows and not draft else board.floor - PIT_LAYERS * board.pitted
        highest = (
            board.ceiling - (1 if draft else gait.span) if draft or gait.flies or gait.walks_walls else board.summit
        )
        return range(max(lowest, LOWEST + PIT_LAYERS), min(highest, HIGHEST) + 1)

    def step_height(self, by: int, usual: int | None) -> None:
        """`usual` is the layer with no height set, and stepping back to that lets go of the height."""
        shown, layers = self._playback.shown, self.layers
        usual = shown.space(shown.turn.active).z if usual is None else usual
        z = min(max((usual if self.elevation is None else self.elevation // FEET) + by, layers[0]), layers[-1])
        self.set_height(None if z == usual else z * FEET)

    def set_height(self, elevation: int | None) -> None:
        if self.draft:
            self.draft = self.draft._replace(choice=self.draft.choice.at_height(elevation))
        else:
            self._set_way(self.way._replace(elevation=elevation, drop=False))

    def reset_height(self) -> bool:
        """Returns whether a height or a drop was set."""
        was = self.elevation is not None or (self.way.drop and not self.draft)
        if was:
            self.set_height(None)
        return was

    @property
    def favourites(self) -> list[Choice]:
        """The spells worth a place on the bar: a cantrip to attack with, and the last other one picked."""
        who, spells = self._playback.shown.turn.active, [choice for choice in self.choices if choice.group == "spell"]
        cantrips = sorted((spell for spell in spells if spell.staple), key=lambda s: s.id != self._staples.get(who))
        return cantrips[:1] + [spell for spell in spells if spell.id == self._spells.get(who)]

    @property
    def steps(self) -> list[Choice]:
        """Those that go on with a Ready action."""
        draft = self.draft
        if not draft or draft.choice.aim != "ready":
            return []
        return self._steps.get(self._moment(), lambda: next_steps(self._playback.shown, draft.choice))

    @property
    def openings(self) -> set[Square]:
        if not (draft := self.draft):
            return set()
        return self._openings.get(
            self._moment(), lambda: valid_squares(self._playback.shown, draft.choice, draft.targets)
        )

    @property
    def finished(self) -> Preview:
        """What confirming the draft would do."""
        if not (draft := self.draft):
            return Preview()
        return self._finished.get(self._moment(), lambda: as_it_stands(self._playback.shown, draft))

    @property
    def can_inspire(self) -> bool:
        shown = self._playback.shown
        return shown.get(shown.turn.active, Resources).inspiration

    def take(self, choice: Choice) -> bool:
        """Returns False for a choice that leaves nothing to aim or confirm."""
        who, self.draft = choice.command.by, None
        if choice.staple:
            self._staples[who] = choice.id
            return True
        if choice.group == "spell":
            self._spells[who] = choice.id
        shapely = choice.grant and choice.grant.power.area
        if choice.aim != "none" or choice.group == "spell" or choice.levels[1:] or shapely:
            self.draft = Draft(choice)
        return self.draft is not None

    def set_level(self, level: int) -> None:
        if self.draft and level in self.draft.choice.levels:
            self.draft = Draft(self.draft.choice.at_level(level))

    def step_level(self, by: int) -> None:
        if self.draft and (levels := self.draft.choice.levels):
            self.set_level(levels[(levels.index(self.draft.choice.level) + by) % len(levels)])

    def toggle_inspiration(self) -> None:
        self.inspired = self.can_inspire and not self.inspired
        if self.draft:
            self.draft = self.draft._replace(choice=self.draft.choice.inspired(self.inspired))

    def cancel(self) -> None:
        self.draft = None

    def _set_way(self, way: Waypoints) -> None:
        self._way, self._way_version = way, self._playback.version

    def _moment(self) -> object:
        return self._playback.version, self.inspired, self.draft
