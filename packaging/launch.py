"""Where the built program starts."""

import sys
from multiprocessing import freeze_support

if __name__ == "__main__":
    # A pool's worker is this same program, and never returns from here: it should not pay for the import below.
    freeze_support()

    from game.cli.main import main

    sys.exit(main())
