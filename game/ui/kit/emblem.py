"""The game's icon: a gold die on one square of the grid."""

from pygame import Surface

from game.ui.kit import palette, vector
from game.ui.kit.icons import icon
from game.ui.kit.vector import style


def emblem(side: int) -> Surface:
    size, middle = (side, side), (side / 2, side / 2)
    picture = vector.draw(
        size,
        vector.inset(size, side * 0.06, side * 0.18, style(palette.PANEL_DARK, palette.GOLD, side * 0.035)),
        vector.halo(middle, side * 0.42, palette.ENEMY, 0.2, 0.4),
    )
    vector.put(picture, icon("d20", round(side * 0.72), palette.SELECTION), middle)
    return picture
