"""Plays events one after another, and moves the shown world and the log along with them."""

from collections import deque
from collections.abc import Collection
from dataclasses import dataclass

from game.battle.battle import Battle
from game.battle.log import Line, narrate
from game.geometry.squares import centre
from game.model.events import Event
from game.ui.table.beats import Beat, Cry, Pose, beat_for
from game.ui.table.secrets import Happening, witness, witnessed_so_far
from game.ui.table.shown import Copy, Shown

FLOAT_SECONDS = 1.1
_APART_SECONDS = 0.45


@dataclass
class Floater:
    cry: Cry
    at: tuple[float, float]
    age: float = 0
    row: int = 0
    """Above 0 once a later one has pushed it up."""


class Playback:
    def __init__(self, battle: Battle, humans: Collection[str]) -> None:
        self._battle, self._humans = battle, humans
        self.version = 0
        """Rises whenever what is shown changes."""
        self.reset()

    def reset(self) -> None:
        """Shows the battle as it stands, with nothing in motion."""
        self.beat: Beat | None = None
        self.floaters: list[Floater] = []
        self._queue: deque[Happening] = deque()
        self._landed: list[Event] = []
        self._clock, self._has_landed = 0.0, False
        self._settled = narrate(self._battle.view, witnessed_so_far(self._battle, self._humans))
        self.log: list[Line] = self._settled
        self._catch_up()

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    @property
    def progress(self) -> float:
        return min(1, self._clock / self.beat.seconds) if self.beat and self.beat.seconds else 1

    def pose(self, who: str) -> Pose:
        return self.beat.pose(self.progress) if self.beat and self.beat.who == who else Pose()

    def play(self, events: list[Event]) -> None:
        after = Copy(self._battle.view).unknown_to(self._humans) if self.shown.secrets else ()
        self._queue += witness(events, self.shown.secrets, after)
        if not self._queue:
            self._catch_up()

    def advance(self, seconds: float) -> None:
        for floater in self.floaters:
            floater.age += seconds
        self.floaters = [floater for floater in self.floaters if floater.age < FLOAT_SECONDS]
        self._run(seconds)

    def skip(self) -> None:
        self._run(1e6)

    def _run(self, seconds: float) -> None:
        self._clock += seconds
        while self._queue:
            if self.beat is None:
                event, witnessed = self._queue[0]
                if witnessed and (who := getattr(event, "who", "")) in self.shown.secrets:
                    self.shown.reveal(who)
                self.beat, self._has_landed = beat_for(self.shown, event) if witnessed else Beat(), False
                self._float(self.beat.opening)
            if not self._has_landed and self._clock >= self.beat.seconds * self.beat.lands:
                self._land(*self._queue[0], self.beat)
            if self._clock < self.beat.seconds:
                return
            self._clock -= self.beat.seconds
            self._queue.popleft()
            self.beat = None
            if not self._queue:
                self._catch_up()
        self._clock = 0

    def _land(self, event: Event, witnessed: bool, beat: Beat) -> None:
        self._has_landed = True
        self.shown.follow(event, self._battle.view)
        self._float(beat.landing)
        # A command's events are worded together, since one line may tell of several.
        self._landed += [event] * witnessed
        self.log = self._settled + narrate(self._battle.view, self._landed)
        self.version += 1

    def _catch_up(self) -> None:
        self._settled, self._landed = self.log, []
        prompt = self._battle.prompt
        exposed = prompt.about if prompt and prompt.who in self._humans else None
        self.shown = Shown(self._battle.view, self._humans, exposed)
        self.version += 1

    def _float(self, cry: Cry | None) -> None:
        if cry is None:
            return
        earlier = [floater for floater in self.floaters if floater.cry.who == cry.who]
        if earlier and earlier[-1].age < _APART_SECONDS:
            for floater in earlier:
                floater.row += 1
        space = self.shown.space(cry.who)
        self.floaters.append(Floater(cry, (centre(space)[0], space[1])))
