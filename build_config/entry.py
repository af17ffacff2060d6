"""Where our frozen program starts."""

import sys

from fliperama_games.catalog import main

sys.exit(main())
