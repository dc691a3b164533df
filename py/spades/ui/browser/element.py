"""As much of a DOM element as the interface uses. JavaScript's null is falsy, like None."""

from collections.abc import Iterable
from typing import Any, Protocol


class Box(Protocol):
    left: float
    top: float
    right: float
    bottom: float
    width: float
    height: float


class ClassList(Protocol):
    def add(self, *names: str) -> None: ...
    def remove(self, *names: str) -> None: ...
    def contains(self, name: str) -> bool: ...
    def toggle(self, name: str, is_on: bool = ...) -> bool: ...


class Style(Protocol):
    cssText: str

    def setProperty(self, name: str, value: str) -> None: ...


class Dataset(Protocol):
    def __getattr__(self, name: str) -> str: ...


class Animation(Protocol):
    startTime: float | None


class Element(Protocol):
    classList: ClassList
    className: str
    dataset: Dataset
    style: Style
    hidden: bool
    isConnected: bool
    innerHTML: str
    outerHTML: str
    textContent: str
    scrollTop: float
    offsetWidth: int
    childElementCount: int
    painted: str  # ours: the markup that `paint` last gave it
    children: Iterable["Element"]
    parentElement: "Element"
    firstElementChild: "Element"
    lastElementChild: "Element"
    nextElementSibling: "Element"
    # Those of a button or a form's field.
    name: str
    value: str
    type: str
    checked: bool
    disabled: bool

    def getAttribute(self, name: str) -> str | None: ...
    def hasAttribute(self, name: str) -> bool: ...
    def setAttribute(self, name: str, value: str) -> None: ...
    def removeAttribute(self, name: str) -> None: ...
    def toggleAttribute(self, name: str, is_on: bool) -> bool: ...
    def matches(self, selector: str) -> bool: ...
    def closest(self, selector: str) -> "Element | None": ...
    def querySelector(self, selector: str) -> "Element | None": ...
    def querySelectorAll(self, selector: str) -> Iterable["Element"]: ...
    def contains(self, other: "Element") -> bool: ...
    def append(self, *children: "Element") -> None: ...
    def insertAdjacentHTML(self, place: str, html: str) -> None: ...
    def replaceChildren(self) -> None: ...
    def remove(self) -> None: ...
    def focus(self, options: object = ...) -> None: ...
    def click(self) -> None: ...
    def select(self) -> None: ...
    def scrollIntoView(self, to_top: object = ..., **options: str) -> None: ...
    def getBoundingClientRect(self) -> Box: ...
    def getAnimations(self) -> Iterable[Animation]: ...


class Dialog(Element, Protocol):
    open: bool

    def showModal(self) -> None: ...
    def close(self) -> None: ...


class TableRow(Element, Protocol):
    sectionRowIndex: int


class Cell(Element, Protocol):
    cellIndex: int
    contentEditable: str
    isContentEditable: bool
    spellcheck: bool


class Link(Element, Protocol):
    href: str
    download: str


class FileInput(Element, Protocol):
    files: Any
