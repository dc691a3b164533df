"""`spades serve`: play the game from this computer."""

import argparse
import contextlib
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
# The wheel carries the site. In a checkout, build.py leaves it in dist/.
SITES = (PACKAGE / "site", PACKAGE.parents[1] / "dist")

# Python asks the system for these, and some systems answer wrongly.
CONTENT_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class _Handler(SimpleHTTPRequestHandler):
    extensions_map = CONTENT_TYPES

    def handle(self) -> None:
        # A tab that closes in the middle of a download is no fault of ours.
        with contextlib.suppress(ConnectionError):
            super().handle()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Stay quiet: a first visit is a hundred requests."""


class Server(ThreadingHTTPServer):
    # Browsers open more connections at once than the default of five.
    request_queue_size = 64
    # On Windows this option would also take a port that another program is listening on.
    allow_reuse_address = sys.platform != "win32"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=8000, help="default 8000; 0 picks a free one")


def run(args: argparse.Namespace) -> int:
    for site in SITES:
        if (site / "index.html").is_file():
            return serve_until_stopped(site, args.port)
    print("The game has not been built. Run `python build.py serve` instead.", file=sys.stderr)
    return 1


def serve_until_stopped(site: Path, port: int) -> int:
    try:
        server = Server(("127.0.0.1", port), partial(_Handler, directory=str(site)))
    except (OSError, OverflowError) as error:
        print(f"Can't serve on port {port} ({error}). Choose another with --port.", file=sys.stderr)
        return 1
    with server, contextlib.suppress(KeyboardInterrupt):
        print(f"Spades is at http://localhost:{server.server_port}/ (Ctrl+C stops it)", flush=True)
        server.serve_forever()
    return 0
