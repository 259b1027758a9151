"""The lens that shows one ruling on cover from the side, over much of the map."""

from functools import partial

from pygame import Rect, Surface

from game.preview.side_view import SideView, side_view
from game.ui.board.camera import Camera
from game.ui.hud.side_view import side_picture
from game.ui.kit import palette, panels
from game.ui.lab.lenses.reading import Lens, Reading, Subject
from game.ui.lab.lenses.sight import ruling
from game.ui.playback.shown_world import ShownWorld
from game.ui.widgets.memo import Memo
from game.ui.widgets.page import Page

_SHARE_OF_THE_MAP = 0.42
_KEY = "A cross marks where a line is blocked. Only some of the lines pass over what is drawn darker."


class SideLens(Lens):
    id, name, icon = "side", "Side", "side-view"
    tip = "The ground between two creatures from the side, with the lines and what blocks them."

    def __init__(self) -> None:
        self._picture = Memo[Surface]()

    def read(self, subject: Subject, board: object) -> Reading:
        view, reading = subject.view, ruling(subject, subject.target)
        if not (reading.cover and isinstance(view, ShownWorld)):
            return reading
        side = side_view(view, reading.cover, subject.who, subject.target or reading.tags[0][0])
        over = partial(self._draw, view, side, reading)
        return reading._replace(detail=f"{reading.detail} {_KEY}", over=over, side=None)

    def _draw(self, shown: ShownWorld, side: SideView, reading: Reading, page: Page, camera: Camera) -> None:
        """At the top or the bottom, whichever hides less of the two."""
        if reading.over:
            reading.over(page, camera)
        frame, area = page.frame, page.frame.map.inflate(-page.frame.px(20), -page.frame.px(20))
        size = area.w, round(area.h * _SHARE_OF_THE_MAP)
        low, high = Rect((area.x, area.bottom - size[1] - frame.px(24)), size), Rect(area.topleft, size)
        ends = [camera.rect(each.space) for each in (side.attacker, side.target)]
        place = min(low, high, key=lambda rect: sum(rect.clip(end).h / end.h for end in ends))
        rim = place.inflate(frame.px(8), frame.px(8))
        page.surface.blit(
            panels.box(rim.size, palette.PANEL_DARK, palette.GOLD_DARK, 9 * frame.scale, frame.scale), rim
        )
        page.surface.blit(self._picture.get((side, frame), lambda: side_picture(shown, side, size, frame, True)), place)
