"""A stand-in for GitHub Pages on this computer, for tests and benchmarks. It can misbehave."""

import contextlib
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from typing import Self
from urllib.parse import unquote, urlsplit

from spades.cli.serve import CONTENT_TYPES, Server
from tooling import Files
from tooling.slow_link import SlowLink, gzipped

# A page on the same origin, outside every site, from which to reach their storage.
BLANK = "/blank.html"


@dataclass
class Site:
    """One copy of the game. Change its fields at any time to change what is served."""

    origin: str
    path: str
    files: Files
    cut_off: set[str] = field(default_factory=set)
    held: dict[str, threading.Event] = field(default_factory=dict)
    unreachable: bool = False
    link: SlowLink | None = None  # over which files go gzipped
    requested: list[str] = field(default_factory=list)

    @property
    def url(self) -> str:
        return self.origin + self.path

    def key(self, name: str) -> str:
        """The localStorage key under which this copy keeps something."""
        return f"spades:{self.path}:{name}"

    def find(self, ending: str) -> str:
        (path,) = (path for path in self.files if path.endswith(ending))
        return path

    def hold(self, ending: str) -> threading.Event:
        """Stop half way through a file, until the returned event is set."""
        return self.held.setdefault(self.find(ending), threading.Event())


class Host(Server):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _HostHandler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.sites: list[Site] = []

    def publish(self, files: Files, path: str = "/spades/") -> Site:
        site = Site(self.origin, path, dict(files))
        self.sites = sorted([*self.sites, site], key=lambda site: -len(site.path))
        return site

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        for site in self.sites:
            for event in site.held.values():
                event.set()
        self.shutdown()
        self.server_close()


class _HostHandler(BaseHTTPRequestHandler):
    server: Host

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        site = next((site for site in self.server.sites if path.startswith(site.path)), None)
        if path == BLANK:
            body = b'<!doctype html><title>Blank</title><link rel="icon" href="data:,">'
            self._begin(BLANK, body)
            self.wfile.write(body)
        elif site is None:
            self.send_error(404)
        elif not site.unreachable:
            self._serve(site, path.removeprefix(site.path) or "index.html")

    def _serve(self, site: Site, name: str) -> None:
        site.requested.append(name)
        body = site.files.get(name)
        if body is None:
            self.send_error(404)
            return
        if site.link:
            self._begin(name, gzipped(body), is_gzipped=True)
            site.link.send(gzipped(body), self.wfile.write)
            return
        self._begin(name, body)
        half = len(body) // 2
        self.wfile.write(body[:half])
        if name in site.held:
            site.held[name].wait()
        if name not in site.cut_off:
            self.wfile.write(body[half:])

    def _begin(self, name: str, body: bytes, is_gzipped: bool = False) -> None:
        kind = CONTENT_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        self.send_response(200)
        self.send_header("Content-Type", kind)
        if is_gzipped:
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Stay quiet."""
