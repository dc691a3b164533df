"""The curtains that frame every screen."""

from htpy import Node, img


def curtains(short: bool = False) -> Node:
    source = "art/curtain-short.svg" if short else "art/curtain.svg"
    return [img(class_=["curtain", side], src=source, alt="") for side in ("", "curtain--right")]
