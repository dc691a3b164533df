"""Sets a card flying to or from the middle of the trick. The stylesheet does the rest."""

from spades.ui.browser.dom import by_id, center_of, set_attributes
from spades.ui.browser.element import Element


def aim(end: str, element: Element) -> str:
    """The style for a flight "from" or "to" this element."""
    (x, y), (middle_x, middle_y) = center_of(element), center_of(by_id("trick"))
    return f"--{end}-x:{x - middle_x:.0f}px;--{end}-y:{y - middle_y:.0f}px;"


def launch(card: Element, style: str) -> None:
    card.style.cssText += style  # a dragged card keeps its place
    card.classList.add("is-playing")


def lift(face: Element) -> None:
    """A card in the hand is drawn already, so it can set off before its double on the cloth is."""
    if not face.hasAttribute("data-aim"):
        face.setAttribute("data-aim", style := aim("from", face))
        launch(face, style)


def recall(face: Element) -> None:
    face.classList.remove("is-playing")
    set_attributes(face, {"style": None, "data-aim": None})
