"""The orca-site command: arguments in, messages and an exit status out."""

import argparse
import io
import os
import sys
from collections.abc import Callable
from pathlib import Path

from .errors import UserError
lazy from . import commands


def main() -> int:
    # Runs already use every core. NumPy reads this when it is first imported.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    arguments = vars(_parser().parse_args())
    command = arguments.pop("command")
    config = arguments.pop("config", Path("site.toml"))
    try:
        if command == "init":
            commands.init(**arguments)
        else:
            getattr(commands, command)(config, **arguments)
    except (UserError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("Interrupted. Finished runs are kept.", file=sys.stderr)
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    config = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    config.add_argument("--config", type=Path, metavar="PATH", help="default: ./site.toml")
    jobs = argparse.ArgumentParser(add_help=False)
    jobs.add_argument("--jobs", type=_whole(1, 1024), metavar="N", help="default: all cores")

    about = "Run the ORCA experiments and build the paper's project page."
    parser = argparse.ArgumentParser("orca-site", description=about, parents=[config])
    subparsers = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, does: str, *parents: argparse.ArgumentParser) -> argparse.ArgumentParser:
        return subparsers.add_parser(name, help=does, description=does, parents=parents)

    build = command("build", "compute what is missing or stale, then write the site", config, jobs)
    build.add_argument("--out", type=Path, metavar="DIR", help="default: dist beside site.toml")
    build.add_argument("--frozen", action="store_true", help="never compute; use stored results")
    build.add_argument("--url", help="the site's address, for canonical and social card URLs")

    run = command("run", "update precomputed/ and print the results", config, jobs)
    run.add_argument("--force", action="store_true", help="compute every run again")

    figures = command("figures", "export the figures as SVG, PDF and PNG", config, jobs)
    figures.add_argument(
        "--out", type=Path, metavar="DIR", help="default: figures beside site.toml"
    )

    serve = command("serve", "preview the site, rebuilding and reloading on change", config)
    serve.add_argument("--port", type=_whole(0, 65535), default=8000, help="default: 8000")

    init = command("init", "make a project folder with the shipped settings and results")
    init.add_argument("folder", type=Path, metavar="DIR")
    return parser


def _whole(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(f"must be from {low} to {high}; got {text}")
        return int(text)

    return parse
