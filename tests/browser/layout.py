"""The window sizes that the game must fit, and what counts as not fitting."""

from pathlib import Path

SIZES = [
    (320, 568),
    (360, 640),
    (375, 553),
    (390, 720),
    (390, 844),
    (768, 1024),
    (568, 320),
    (844, 390),
    (1280, 800),
    (2560, 1440),
]
FIND_FAULTS = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")


def layout_faults(page, name, sizes=SIZES):
    """Whatever on the page scrolls, is cut off or is covered, at each of these sizes."""
    found = []
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        found += [f"{name} {width}x{height}: {fault}" for fault in page.evaluate(FIND_FAULTS)]
    return found
