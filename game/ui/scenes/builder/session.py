"""The muster that the builder's parts all work on."""

from collections.abc import Callable
from dataclasses import replace

from game.content.scenarios.skirmish_draft import SkirmishDraft
from game.model.english import sentence
from game.model.errors import BadInput
from game.ui.scene import Host


class Workspace:
    def __init__(self, host: Host, skirmish: SkirmishDraft) -> None:
        self.host, self.skirmish = host, skirmish

    def change(self, made: Callable[[SkirmishDraft], SkirmishDraft]) -> bool:
        """Returns whether it could be done. If not, the player is told why and nothing changes."""
        try:
            self.skirmish = made(self.skirmish)
        except BadInput as error:
            self.host.tell(str(error) if error.places else sentence(error.cause) + ".")
            return False
        return True

    def choose_rules(self, rules: str) -> None:
        self.change(lambda skirmish: skirmish.under(rules))

    def switch_fog(self) -> None:
        self.skirmish = replace(self.skirmish, fog_of_war=not self.skirmish.fogged)

    def choose_ai(self, ai: str) -> None:
        self.skirmish = replace(self.skirmish, ai=ai)
