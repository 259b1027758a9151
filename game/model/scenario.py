"""Everything needed to start a battle."""

from typing import Annotated

from msgspec import Meta

from game.model.commands import Step
from game.model.components import Entities
from game.model.ground import Ground
from game.model.picture import Picture
from game.model.record import Record
from game.model.ruleset import Rulebook


class Forced(Record, frozen=True):
    """Faces that the next dice will show."""

    d20: tuple[Annotated[int, Meta(ge=1, le=20)], ...] = ()
    dice: tuple[Annotated[int, Meta(ge=1)], ...] = ()


class ScriptStep(Record, frozen=True):
    command: Step
    asks: bool = False
    """A question about the command, which is then not carried out."""
    say: str = ""
    forced: Forced = Forced()
    decline: tuple[str, ...] = ()


class Setting(Record, frozen=True):
    """What no command changes."""

    title: str
    book: Rulebook
    ground: Ground
    picture: Picture | None = None
    text: str = ""


class Scenario(Record, frozen=True):
    setting: Setting
    entities: Entities
    rolls_initiative: bool = True
    seed: int | None = None
    steps: tuple[ScriptStep, ...] = ()
