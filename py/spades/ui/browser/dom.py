"""The thin layer over the browser. Importing it touches no JavaScript."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, cast

from htpy import Node, fragment

from spades.app.signal import Signal
from spades.ui.browser.element import Element

Event = Any

# What a listener or timer raised. The browser would only log it, and the game would seem stuck.
failed: Signal[[Exception]] = Signal()


class _Lazy:
    """A JavaScript object that is looked up on use, so that a memory snapshot holds none."""

    def __init__(self, find: Callable[[], Any]) -> None:
        object.__setattr__(self, "_find", cache(find))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._find(), name)

    def __setattr__(self, name: str, value: object) -> None:
        setattr(self._find(), name, value)


def _globals() -> Any:
    import js

    return js


window: Any = _Lazy(_globals)
document: Any = _Lazy(lambda: _globals().document)
root = cast(Element, _Lazy(lambda: _globals().document.documentElement))


@cache
def _finder() -> Callable[[str], Element]:
    """Kept, because each lookup of a JavaScript method builds a new proxy."""
    find: Callable[[str], Element] = document.getElementById
    return find


def by_id(element_id: str) -> Element:
    """An element that is on the page."""
    return _finder()(element_id)


def find_id(element_id: str) -> Element | None:
    return by_id(element_id) or None


def inside(element: Element, selector: str) -> Element:
    """A descendant that the markup always has."""
    return cast(Element, element.querySelector(selector))


def around(element: Element, selector: str) -> Element:
    """An ancestor that the markup always has."""
    return cast(Element, element.closest(selector))


def js_object(**fields: object) -> Any:
    from pyodide.ffi import to_js

    return to_js(fields, dict_converter=window.Object.fromEntries)


def guarded(function: Callable[..., object]) -> Callable[..., None]:
    """The function, reporting its errors instead of raising them."""

    def call(*args: object) -> None:
        try:
            function(*args)
        except Exception as error:
            failed.emit(error)

    return call


def callback(function: Callable[..., object]) -> Any:
    """A lasting JavaScript function. It is never freed, so make few."""
    from pyodide.ffi import create_proxy

    return create_proxy(guarded(function))


def listen(
    target: Any, kind: str, handler: Callable[[Event], object], capture: bool = False
) -> None:
    target.addEventListener(kind, callback(handler), capture)


def swallow(event: Event) -> None:
    """Neither the browser nor any later listener acts on it."""
    event.preventDefault()
    event.stopImmediatePropagation()


def markup(node: Node) -> str:
    return str(fragment[node])


def paint(element: Element, node: Node) -> bool:
    """Give an element this content, unless it has it already. True if it changed."""
    html = markup(node)
    if getattr(element, "painted", None) == html:
        return False
    focused = document.activeElement
    successor = _selector(focused) if focused and element.contains(focused) else None
    element.innerHTML = element.painted = html
    if successor and (control := element.querySelector(successor)):
        focus(control)
    return True


def _selector(control: Element) -> str | None:
    """What finds the same control again after a repaint."""
    names = ("id", "name", "value", "data-action", "data-bid", "data-suit", "data-value")
    values = ((name, control.getAttribute(name)) for name in names)
    return "".join(f'[{name}="{window.CSS.escape(value)}"]' for name, value in values if value)


def focus(element: Element) -> None:
    element.focus(js_object(preventScroll=True))


def set_attributes(element: Element, attributes: Mapping[str, str | bool | None]) -> None:
    """True sets an attribute with no value; False and None remove it."""
    write, toggle = element.setAttribute, element.toggleAttribute
    for name, value in attributes.items():
        if isinstance(value, str):
            write(name, value)
        else:
            toggle(name, bool(value))


def keep_children(
    parent: Element, keys: Iterable[str], build: Callable[[str], Node]
) -> list[Element]:
    """Make an element's children these, in order, reusing those that it already has."""
    children = {child.getAttribute("data-key"): child for child in parent.children}
    wanted = list(keys)
    for key in [key for key in children if key not in wanted]:
        children.pop(key).remove()
    if list(children) != (survivors := [key for key in wanted if key in children]):
        parent.append(*(children[key] for key in survivors))
    kept: list[Element] = []
    for key in wanted:
        if key not in children:
            anchor, place = (kept[-1], "afterend") if kept else (parent, "afterbegin")
            anchor.insertAdjacentHTML(place, markup(build(key)))
            children[key] = anchor.nextElementSibling if kept else parent.firstElementChild
            children[key].setAttribute("data-key", key)
        kept.append(children[key])
    return kept


def center_of(element: Element) -> tuple[float, float]:
    box = element.getBoundingClientRect()
    return box.left + box.width / 2, box.top + box.height / 2
