"""The keys of a scenario, as users write them."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from game.content.creatures.schema import Files
from game.content.maps.battle_map import Alignment
from game.geometry.squares import Square
from game.model import limits
from game.model.build import Label
from game.model.objective import GoalKind
from game.model.record import Id, Record
from game.model.scenario import Rating, Undo
from game.model.srd_terms import FEET, Ability, Skill
from game.model.terrain import Channel, Elevation, LightFeet, Lighting, Point, Segment
from game.model.tutorial import CoachTip

Points = Annotated[tuple[Point, ...], Meta(max_length=1_000)]
Polylines = Annotated[
    tuple[Annotated[tuple[Point, ...], Meta(min_length=2, max_length=limits.WALL_SEGMENTS + 1)], ...],
    Meta(max_length=limits.WALL_SEGMENTS),
]


class LeverForm(Record, frozen=True):
    at: Square
    opens: tuple[Square, ...] = ()
    opens_doors: Points = ()


class StuntForm(Record, frozen=True):
    """What is left out follows from the terrain at its square."""

    at: Square
    name: Label | None = None
    check: Literal[Ability, Skill] = "athletics"
    dc: Annotated[int, Meta(ge=0, le=100)] | Literal["easy", "moderate", "hard"] | None = None
    turns: Annotated[int, Meta(ge=1, le=10_000)] = 1
    opens: tuple[Square, ...] = ()
    becomes: Id | None = None
    opens_doors: Points = ()


class LightForm(Record, frozen=True):
    at: Square
    bright: LightFeet | None = None
    dim: LightFeet | None = None
    elevation: Elevation | None = None
    colour: tuple[Channel, Channel, Channel] | None = None


class ElevationForm(Record, frozen=True):
    feet: Elevation
    at: tuple[Square, ...]


class GoalForm(Record, frozen=True):
    kind: GoalKind
    side: Id = "party"
    who: Annotated[tuple[str, ...], Meta(max_length=limits.CREATURES)] = ()
    area: tuple[Square, Square] | None = None
    needed: Annotated[int, Meta(ge=1)] | None = None
    rounds: Annotated[int, Meta(ge=1, le=100)] | None = None


class ScenarioForm(Record, frozen=True):
    """Creatures and steps are read one by one afterwards, so that an error can say which."""

    title: str | None = None
    text: str = ""
    idea: Label = ""
    lesson: Annotated[int, Meta(ge=1)] | None = None
    exercise: str = ""
    goal: GoalForm | None = None
    rating: Rating | None = None
    undo: Undo = "free"
    rules: str | None = None
    options: dict[Any, Any] = {}
    seed: int | None = None
    order: Annotated[tuple[str, ...], Meta(max_length=limits.CREATURES)] = ()
    grid: str | tuple[str, ...] | None = None
    heights: str | tuple[str, ...] | None = None
    elevations: tuple[ElevationForm, ...] = ()
    ceiling: Annotated[int, Meta(ge=limits.LOWEST_FEET, le=limits.HIGHEST_CEILING, multiple_of=FEET)] | None = None
    map: str | None = None
    alignment: Alignment | None = None
    picture: str | None = None
    paint: dict[Id, tuple[Square, ...]] = {}
    erase: Annotated[tuple[Segment, ...], Meta(max_length=limits.WALL_SEGMENTS)] = ()
    ignore: tuple[Literal["creatures", "levers", "stunts", "lights", "ambient-light"], ...] = ()
    walls: Polylines = ()
    doors: Polylines = ()
    open: tuple[Square, ...] = ()
    open_doors: Points | None = None
    windows: Annotated[tuple[Point, ...], Meta(max_length=limits.WALL_SEGMENTS)] | None = None
    levers: tuple[LeverForm, ...] = ()
    stunts: Annotated[tuple[StuntForm, ...], Meta(max_length=1_000)] = ()
    liftable_portcullises: bool = True
    sunlit: bool | None = None
    outdoors: bool | None = None
    night: bool | None = None
    lighting: Lighting | None = None
    lights: Annotated[tuple[LightForm, ...], Meta(max_length=limits.LIGHTS)] = ()
    fog_of_war: bool | None = None
    definitions: Files = ()
    creatures: Annotated[dict[Any, Any], Meta(max_length=limits.CREATURES)] = {}
    steps: Annotated[tuple[Any, ...], Meta(max_length=limits.STEPS)] = ()
    tips: Annotated[tuple[CoachTip, ...], Meta(max_length=100)] = ()
