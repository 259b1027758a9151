"""Plays events one after another, and moves the shown world and the log along with them."""

from collections import deque
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import islice

from game.battle.battle import Battle
from game.geometry.squares import Space
from game.model.events import Event, TurnBegan
from game.model.knowledge import Perceived
from game.model.notices import ActionReadied
from game.model.terrain import Point
from game.rules.fog.witness import Witness
from game.rules.perception import Happening, witness
from game.text.log import Line, narrate
from game.ui import sound
from game.ui.playback.animations import animation_for, hurried, is_crowded
from game.ui.playback.cues import Animation, Burst, Cue, DieThrow, FloatingText, Pose, Sound
from game.ui.playback.event_filter import witnessed_by, witnessed_so_far
from game.ui.playback.shown_world import WorldCopy
from game.ui.playback.viewpoint import fogged_side, shown_to
from game.ui.settings import Settings

_APART_SECONDS = 0.45
_BETWEEN_TURNS = 0.4
"""Under fog of war. Unseen foes take their turns meanwhile, so a wait does not tell that there are any."""
_NOWHERE = Space(0, 0, 0)


@dataclass
class Floater:
    """What lingers after its moment, while the next beats play."""

    cue: FloatingText | DieThrow | Burst
    space: Space = _NOWHERE
    """Of the creature that words or a die belong to."""
    age: float = 0
    row: int = 0
    """Above 0 once a later one has pushed it up."""


class Playback:
    def __init__(self, battle: Battle, humans: Collection[str], settings: Settings | None = None) -> None:
        self._battle, self._humans, self.settings = battle, humans, settings or Settings()
        self.version = 0
        """Rises whenever what is shown changes."""
        self.reset()

    def reset(self) -> None:
        """Shows the battle as it stands, with nothing in motion."""
        self.animation: Animation | None = None
        self.floaters: list[Floater] = []
        self._queue: deque[Happening] = deque()
        self._landed: list[Event] = []
        self._clock, self._has_loosed, self._has_landed = 0.0, False, False
        self._crowded = False
        self._previous: Event | None = None
        self._sounds: set[str] = set()
        battle, self._pause = self._battle, 0.0
        side = fogged_side(battle.view, self._humans)
        self._witness = Witness(battle.view, side) if side else None
        events = witnessed_by(self._witness, battle) if self._witness else witnessed_so_far(battle, self._humans)
        self._shows_the_turn = self._witness is None or self._witness.knows_the_turn
        self._settled = self._told(events)
        self.log: list[Line] = self._settled
        self._catch_up()

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    @property
    def progress(self) -> float:
        return min(1, self._clock / self.animation.seconds) if self.animation and self.animation.seconds else 1

    @property
    def calm(self) -> bool:
        return self.settings.reduced_motion

    @property
    def sight(self) -> Point | None:
        """Where the camera should be during a blow or a spell: first at its source, and then where it lands."""
        if not self.animation or not self.animation.aims:
            return None
        x, y = self.animation.aims[0][self.progress >= self.animation.looses]
        return x, y

    def bursts(self) -> list[tuple[Burst, float]]:
        """Each with its age."""
        return [(each.cue, each.age) for each in self.floaters if isinstance(each.cue, Burst)]

    def pose(self, who: str) -> Pose:
        return self.animation.pose(self.progress) if self.animation and self.animation.who == who else Pose()

    def play(self, events: list[Event]) -> None:
        if self._witness:
            seen = self._witness.told(events)
            if self._shows_the_turn and any(isinstance(event, TurnBegan) for event in events):
                self._pause = _BETWEEN_TURNS
            self._shows_the_turn = self._witness.knows_the_turn
            self._queue += (Happening(event, True) for event in seen)
            # Even a new version of the same picture would bring the camera back.
            if not self._queue and self._battle.decider and self._battle.decider not in self._humans:
                return
        else:
            after = WorldCopy(self._battle.view).unknown_to(self._humans) if self.shown.secrets else ()
            self._queue += witness((e for e in events if not isinstance(e, Perceived)), self.shown.secrets, after)
        self._crowded = is_crowded(event for event, witnessed in self._queue if witnessed)
        if not self._queue:
            self._catch_up()

    def advance(self, seconds: float) -> None:
        seconds *= self.settings.animation_speed
        for floater in self.floaters:
            floater.age += seconds
        self.floaters = [floater for floater in self.floaters if floater.age < floater.cue.seconds]
        waited = min(self._pause, seconds)
        self._pause -= waited
        if not self._pause:
            self._run(seconds - waited)
        while self._sounds:
            sound.play(self._sounds.pop(), self.settings.volume)

    def skip(self) -> None:
        """Of all that was skipped only the words remain, to say what came of it."""
        self._pause = 0
        self._run(1e6)
        self._sounds.clear()
        self.floaters = [floater for floater in self.floaters if isinstance(floater.cue, FloatingText)]

    def _begin(self) -> Animation:
        event, witnessed = self._queue[0]
        if isinstance(event, Perceived):
            # It takes no time, and the steps on either side of it are one walk.
            self._has_loosed = self._has_landed = False
            return Animation()
        if witnessed and not self._witness and (who := getattr(event, "who", "")) in self.shown.secrets:
            self.shown.reveal(who)
        after = next((each for each, _ in islice(self._queue, 1, None) if not isinstance(each, Perceived)), None)
        animation = animation_for(self.shown, event, self._previous, after, self.calm) if witnessed else Animation()
        if self._crowded:
            animation = hurried(animation, event)
        self._previous, self._has_loosed, self._has_landed = event if after else None, False, False
        self._cue(animation.opening)
        return animation

    def _run(self, seconds: float) -> None:
        self._clock += seconds
        while self._queue:
            if self.animation is None:
                self.animation = self._begin()
            if not self._has_loosed and self._clock >= self.animation.seconds * self.animation.looses:
                self._has_loosed = True
                self._cue(self.animation.loosing)
            if not self._has_landed and self._clock >= self.animation.seconds * self.animation.lands:
                self._land(*self._queue[0], self.animation)
            if self._clock < self.animation.seconds:
                return
            self._clock -= self.animation.seconds
            self._queue.popleft()
            self.animation = None
            if not self._queue:
                self._catch_up()
        self._clock = 0

    def _land(self, event: Event, witnessed: bool, animation: Animation) -> None:
        self._has_landed = True
        self.shown.follow(event, self._battle.view)
        self._cue(animation.landing)
        # A command's events are worded together, since one line may tell of several.
        self._landed += [event] * witnessed
        self.log = self._settled + self._told(self._landed)
        self.version += 1

    def _told(self, events: list[Event]) -> list[Line]:
        """What another side has readied is its own secret, as it is on its card."""
        view = self._battle.view
        lines = narrate(view, events)
        for at, line in enumerate(lines):
            if isinstance(event := line.event, ActionReadied) and self._is_opponent(event.who):
                lines[at] = Line(event.who, f"{view.name(event.who)} readies an action.", rule=line.rule)
        return lines

    def _is_opponent(self, who: str) -> bool:
        """Someone who only watches has none."""
        view = self._battle.view
        sides = {view.side(each) for each in view.turn.order if each in self._humans}
        return bool(sides) and view.side(who) not in sides

    def _catch_up(self) -> None:
        self._settled, self._landed = self.log, []
        prompt = self._battle.prompt
        exposed = prompt.about if prompt and prompt.who in self._humans else None
        self.shown = shown_to(self._battle.view, self._humans, exposed)
        self.version += 1

    def _cue(self, cues: Iterable[Cue]) -> None:
        for cue in cues:
            if isinstance(cue, Sound):
                self._sounds.add(cue.name)
            elif isinstance(cue, Burst):
                self.floaters.append(Floater(cue))
            else:
                self._make_room(cue)
                self.floaters.append(Floater(cue, self.shown.space(cue.who)))

    def _make_room(self, cue: FloatingText | DieThrow) -> None:
        if isinstance(cue, DieThrow):
            # Only the dice of a contest, which has no number to meet, are seen together.
            self.floaters = [f for f in self.floaters if not (isinstance(f.cue, DieThrow) and f.cue.roll.test.against)]
            return
        square, words = self.shown.space(cue.who).square, (f for f in self.floaters if isinstance(f.cue, FloatingText))
        # A rider's words and its mount's rise from the same place.
        earlier = [each for each in words if getattr(each.cue, "who", "") == cue.who or each.space.square == square]
        if earlier and (self.calm or earlier[-1].age < _APART_SECONDS):
            for floater in earlier:
                floater.row += 1
