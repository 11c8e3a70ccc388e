"""The files around the page: ours from static/, overridden or added to by the author's."""

import hashlib
from pathlib import Path, PurePosixPath
from urllib.parse import quote

from .. import shipped
from ..errors import UserError

UNQUOTED = " !\"$&'()*+,/:;<=>?@[]^`{|}"


class Assets:
    def __init__(self, project_root: Path) -> None:
        self.sources: dict[str, Path] = {}
        for folder in (shipped.ROOT / "static", project_root / "static"):
            for path in sorted(folder.rglob("*", recurse_symlinks=True)):
                name = path.relative_to(folder).as_posix()
                if path.is_file() and "/." not in f"/{name}":
                    self.sources[name] = path
        self.styles = self._take("css/*.css")
        self.scripts = self._take("js/*.js")
        self.hashed: dict[str, bytes] = {}

    def add(self, name: str, content: bytes) -> str:
        """Publish under a name that changes with the content, so that no cache serves it stale."""
        stem, _, extension = name.partition(".")
        url = f"assets/{stem}.{hashlib.sha256(content).hexdigest()[:10]}.{extension}"
        self.hashed[url] = content
        return url

    def urls(self) -> dict[str, str]:
        """Publish the assets that every page has."""
        return {
            "style": self.add("page.css", "\n".join(self.styles.values()).encode()),
            "plotly": self.add("plotly.js", shipped.plotly_js().read_bytes()),
            # Inline, because browsers ask for an icon again whenever the probe changes the URL.
            "icon": f"data:image/svg+xml,{quote(self.sources.pop('favicon.svg').read_bytes())}",
        }

    def import_map(self) -> dict[str, dict[str, str]]:
        """The scripts as data URLs: a page opened from disk may not import modules from files."""
        return {
            "imports": {
                name: "data:text/javascript;charset=utf-8,"
                + quote(f"{text}\n//# sourceURL={name}.js", safe=UNQUOTED)
                for name, text in self.scripts.items()
            }
        }

    def files(self) -> dict[str, bytes]:
        """The hashed assets, and under their own names the author's other files."""
        return self.hashed | {name: path.read_bytes() for name, path in self.sources.items()}

    def _take(self, pattern: str) -> dict[str, str]:
        """The text of the files that match, by their bare names: ours first, then additions."""
        texts = {}
        for name in [name for name in self.sources if PurePosixPath(name).full_match(pattern)]:
            path = self.sources.pop(name)
            try:
                texts[path.stem] = path.read_text(encoding="utf-8-sig")
            except UnicodeDecodeError:
                raise UserError(f"{path} is not UTF-8 text: save it again as UTF-8") from None
        return texts
