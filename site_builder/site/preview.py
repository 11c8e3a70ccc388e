"""`orca-site serve`: build into a scratch folder, serve it on loopback, rebuild on change."""

import json
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlsplit

from .. import shipped
from ..config.project import load
from ..config.scenario import DataScenario
from ..errors import UserError
from ..results.fingerprint import digest

POLL_SECONDS = 0.1
NO_PAGE_YET = (
    b'<!DOCTYPE html><html lang="en"><title>orca-site</title><link rel="icon" href="data:,">'
)


class Preview(ThreadingHTTPServer):
    def __init__(self, port: int, folder: Path) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.folder = folder
        self.page, self.error, self.version = NO_PAGE_YET, "", ""

    def rebuild(self, config: Path) -> None:
        """In a process of its own, so that no edit can bring the server down."""
        build = ["build", "--config", str(config), "--out", str(self.folder)]
        command = [sys.executable, "-P", "-m", "site_builder", *build]
        result = subprocess.run(command, stderr=subprocess.PIPE, text=True, check=False)
        print(result.stderr, end="", file=sys.stderr)
        self.error = (result.stderr or "The build was killed.") if result.returncode else ""
        if not self.error:
            self.page = (self.folder / "index.html").read_bytes()
        self.version = digest(self.page.decode(), self.error)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A reload drops its connections.
            super().handle_error(request, client_address)


class _Handler(SimpleHTTPRequestHandler):
    server: Preview

    def __init__(self, request: Any, client_address: Any, server: Preview) -> None:
        super().__init__(request, client_address, server, directory=server.folder)

    def do_GET(self) -> None:
        preview, path = self.server, urlsplit(self.path).path
        if self.headers.get("Host", "").partition(":")[0] not in ("127.0.0.1", "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN, "The preview answers to localhost only")
        elif path == "/.version":
            self._send("text/plain", preview.version.encode())
        elif path in ("/", "/index.html"):
            state = json.dumps({"version": preview.version, "error": preview.error})
            source = (shipped.ROOT / "templates" / "preview.js").read_text(encoding="utf-8")
            script = f"<script type=module>const state = {state.replace('<', r'\u003c')};{source}"
            self._send("text/html", preview.page + f"{script}</script>".encode())
        else:
            super().do_GET()

    def _send(self, kind: str, content: bytes) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.end_headers()
        self.wfile.write(content)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Requests would drown the build's messages."""


def preview(config: Path, port: int) -> None:
    if not config.is_file():
        load(config)  # Says what to do about it.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with TemporaryDirectory(prefix="orca-site-") as folder, suppress(KeyboardInterrupt):
        try:
            server = Preview(port, Path(folder))
        except OSError as error:
            raise UserError(f"port {port}: {error.strerror}. Choose another with --port.") from None
        seen = _inputs(config)
        server.rebuild(config)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        print(f"Serving http://127.0.0.1:{server.server_port}/ (Ctrl-C stops it)")
        while True:
            time.sleep(POLL_SECONDS)
            if (now := _inputs(config)) != seen:
                seen = now
                server.rebuild(config)


def _inputs(config: Path) -> dict[Path, tuple[int, int]]:
    """When each file that a build reads last changed, and its size."""
    root = config.parent
    paths = [config, *root.glob("precomputed/*.json")]
    paths += [path for name in shipped.THEME for path in (root / name).rglob("*")]
    with suppress(UserError, OSError):
        scenarios = load(config).scenarios.values()
        paths += [root / s.data for s in scenarios if isinstance(s, DataScenario)]
    stamps = {}
    for path in paths:
        with suppress(OSError):
            stamps[path] = (stat := path.stat()).st_mtime_ns, stat.st_size
    return stamps
