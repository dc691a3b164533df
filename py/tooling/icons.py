"""The app's icons, drawn from assets/art/icon.svg."""

from functools import partial

import resvg_py

from tooling import ASSETS, Files
from tooling.files import cached, sha256

# The art keeps its spade in the middle, so 512 is maskable too.
SIZES = (192, 512)


def icons() -> Files:
    svg = (ASSETS / "art/icon.svg").read_bytes()
    return {
        f"icons/icon-{size}.png": cached(f"{sha256(svg)}-{size}.png", partial(_draw, svg, size))
        for size in SIZES
    }


def _draw(svg: bytes, size: int) -> bytes:
    png = resvg_py.svg_to_bytes(
        svg_string=svg.decode(), width=size, height=size, skip_system_fonts=True
    )
    return bytes(png)
