"""Fivefoot. The public interface is the command line, the file formats and what this module exports."""

import os

# pytmx imports pygame, whose banner would spoil `--json` output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

__all__ = ["__version__"]
__version__ = "0.1.0"
