"""Read and write the precomputed/ folder without ever leaving a file half written."""

import json
import shutil
from pathlib import Path

from pydantic import ValidationError

from ..errors import UserError
from ..files import replace
from .format import FORMAT, Kind, Results, Run


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        # Runs wait here until all are done, so that an interruption loses neither old nor new.
        self.finished = folder / ".orca-site-finished"

    def path(self, kind: Kind) -> Path:
        return self.folder / f"{kind}.json"

    def read(self, kind: Kind) -> Results:
        """The stored results; empty if there is no file yet."""
        path = self.path(kind)
        if not path.exists():
            return Results(format=FORMAT, scenarios={})
        try:
            document = json.loads(path.read_bytes())
            if document["format"] > FORMAT:
                raise UserError(
                    f"{path} has format {document['format']}, newer than this orca-site's "
                    f"{FORMAT}: upgrade orca-site, or move the file away to compute it afresh"
                )
            results = Results.model_validate(document)
            if kind == "experiments":
                _check_drawable(results)
        except (ValueError, LookupError, TypeError) as error:
            raise UserError(
                f"{path} is damaged ({_cause(error)}) and was left as it is. Restore it, for "
                "instance with `git restore`, or delete it and run `orca-site run`."
            ) from None
        return results

    def write(self, kind: Kind, results: Results) -> None:
        replace(self.path(kind), serialise(results))

    def keep(self, run: Run) -> None:
        replace(self.finished / run.fingerprint, run.model_dump_json().encode())

    def kept(self, fingerprint: str) -> Run | None:
        """A run that an interrupted command finished."""
        try:
            return Run.model_validate_json((self.finished / fingerprint).read_bytes())
        except FileNotFoundError, ValidationError:
            return None

    def clear_kept(self) -> None:
        shutil.rmtree(self.finished, ignore_errors=True)


def serialise(results: Results) -> bytes:
    """JSON with one run on each line, so that a diff shows which runs changed."""
    scenarios = []
    for name, scenario in results.scenarios.items():
        head = scenario.model_dump_json(exclude={"runs"}, exclude_defaults=True).removesuffix("}")
        runs = ",\n".join(run.model_dump_json(exclude_defaults=True) for run in scenario.runs)
        scenarios.append(f'{json.dumps(name)}:{head},"runs":[\n{runs}\n]}}')
    body = ",\n".join(scenarios)
    return f'{{"format":{results.format},"scenarios":{{\n{body}\n}}}}\n'.encode()


def _check_drawable(results: Results) -> None:
    for scenario in results.scenarios.values():
        k, d = scenario.origin.samples, scenario.origin.dimension
        for run in scenario.runs:
            case, counts = run.illustration, {m: len(o.radii) for m, o in run.methods.items()}
            if (
                not case
                or counts != {"cp": 1, "pcp": k, "orca": k}
                or [len(p) for p in (case.response, case.centre, *case.samples)] != [d] * (k + 2)
            ):
                raise ValueError(f"the run with seed {run.seed} is incomplete")


def _cause(error: Exception) -> str:
    match error:
        case json.JSONDecodeError(doc=text) if "<<<<<<<" in text:
            return "it has merge conflict markers"
        case ValidationError():
            first = error.errors()[0]
            return f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
        case ValueError():
            return str(error)
    return "it has no format number"
