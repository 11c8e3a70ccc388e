"""`python -m benchmarks [PART ...]` runs the named parts, or all of them."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from .loop import loop
from .page import page
from .runs import baseline, sizes, unfamiliar

PARTS = {part.__name__: part for part in (baseline, sizes, unfamiliar, loop, page)}

parser = argparse.ArgumentParser("python -m benchmarks")
parser.add_argument("parts", nargs="*", choices=PARTS)
for name in parser.parse_args().parts or PARTS:
    print(name, flush=True)
    with TemporaryDirectory() as scratch:
        PARTS[name](Path(scratch))
