"""`python -m site_builder` is the orca-site command."""

import sys

from .cli import main

sys.exit(main())
