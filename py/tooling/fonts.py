"""The type, from npm, trimmed because it is half of what the first screen downloads."""

import io
from functools import partial
from pathlib import Path

from fontTools import subset

from tooling import NODE_MODULES, Files
from tooling.files import cached, sha256

FONTS = {"besley": ("800-normal", "600-italic"), "barlow": ("400-normal", "600-normal")}
# Each family's files, and the characters in them.
PARTS = {
    # Headings. Only a player's names need the accents, so a first visit doesn't wait for those.
    "besley": {"latin": "20-7E,A0,B1,B7,BD,D7,E9,2013-2026,2212", "accents": "C0-FF,152-153"},
    "barlow": {"latin": "20-FEFF"},
}
FEATURES = ("ccmp", "kern", "liga", "lnum", "mark", "tnum")


def fonts() -> Files:
    files = {}
    recipe = Path(__file__).read_bytes()
    for family, faces in FONTS.items():
        for face in faces:
            name = f"{family}-latin-{face}.woff2"
            whole = (NODE_MODULES / "@fontsource" / family / "files" / name).read_bytes()
            for part, characters in PARTS[family].items():
                key = f"{part}-{sha256(recipe + whole)}.woff2"
                trim = partial(_trimmed, whole, characters)
                files[f"fonts/{family}-{part}-{face}.woff2"] = cached(key, trim)
    return files


def _trimmed(whole: bytes, characters: str) -> bytes:
    options = subset.Options(flavor="woff2", hinting=False, layout_features=list(FEATURES))
    font = subset.load_font(io.BytesIO(whole), options)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(characters))
    subsetter.subset(font)
    trimmed = io.BytesIO()
    subset.save_font(font, trimmed, options)
    return trimmed.getvalue()
