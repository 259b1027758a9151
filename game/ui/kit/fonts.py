"""The two typefaces."""

from enum import Enum
from functools import lru_cache
from importlib.resources import files

import pygame


class Face(Enum):
    REGULAR = ("font_source_sans_pro", "SourceSansPro-Regular.ttf")
    SEMIBOLD = ("font_source_sans_pro", "SourceSansPro-Semibold.ttf")
    BOLD = ("font_source_sans_pro", "SourceSansPro-Bold.ttf")
    HEADING = ("fontpkg_cinzel", "Cinzel[wght].ttf")


@lru_cache(maxsize=64)
def font(face: Face, size: int) -> pygame.Font:
    pygame.font.init()
    # A font dies with `pygame.quit`, which also forgets this hook, so each new font sets it again.
    pygame.register_quit(font.cache_clear)
    package, name = face.value
    return pygame.Font(str(files(package) / "files" / name), max(1, size))
