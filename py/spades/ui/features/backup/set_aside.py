"""Tells the player what has been set aside, and what can now come back."""

from htpy import p

from spades.app.features.statistics.parts import PARTS
from spades.app.pacing.picture import Picture
from spades.app.storage.set_aside import contents, readable, recover, swap_in
from spades.app.storage.store import SetAside, StorageError
from spades.engine.errors import NewerVersionError, SpadesError
from spades.ui.browser.element import Element
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import plain_button
from spades.ui.features.backup.contents import description, side_by_side


def report_too_new(page: Page, name: str) -> None:
    text = (
        f"Opening your {_title(name)} needs a newer version of the game. "
        "It is set aside whole, and comes back after an update."
    )
    page.notices.show(f"set-aside-{name}", text, offer=("Update", "update"))


def _title(name: str) -> str:
    return PARTS[name].title if name in PARTS else name


class Recoverer:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._waiting: list[SetAside] = []

    def recover(self) -> None:
        restored, self._waiting = recover(self._page.session)
        if restored:
            titles = " and ".join(map(_title, restored))
            self._page.notices.show("recovered", f"Back from being set aside: your {titles}.")
        self._offer_next()

    def offer_a_taken_match(self) -> None:
        """An older tab may set it aside. Taking it back unasked would start a tug of war."""
        if self._page.session.match is None:
            self._waiting = list(readable(self._page.session.store))
            self._offer_next()

    def ask(self, _: Element) -> None:
        item, session = self._waiting[0], self._page.session
        values = session.store.read(item.name, PARTS[item.name].read), contents(item)
        now, earlier = (description(item.name, value) for value in values)
        body = [
            p(".prose")[
                "Swap brings back what was set aside, and sets aside what is in use now. "
                "Or erase what was set aside, for good."
            ],
            side_by_side(("In use", "Set aside"), {_title(item.name).capitalize(): (now, earlier)}),
        ]
        buttons = [
            plain_button("Erase it", "set-aside-erase"),
            plain_button("Swap", "set-aside-swap", strong=True),
        ]
        self._page.sheets.open(Sheet("Bring it back?", lambda: body, lambda: buttons))

    def settle(self, is_wanted: bool) -> None:
        page, item = self._page, self._waiting.pop(0)
        page.sheets.close()
        try:
            if is_wanted:
                swap_in(page.session, item)
            else:
                page.session.store.backend.put(item.key, None)
        except StorageError as error:
            page.notices.show("recovered", f"This browser’s storage is {error}. Nothing is lost.")
        self._offer_next()

    def _offer_next(self) -> None:
        if self._waiting:
            text = f"This version can open your earlier {_title(self._waiting[0].name)}."
            self._page.notices.show("recoverable", text, offer=("See", "set-aside-ask"))
        else:
            self._page.notices.dismiss("recoverable")


def install(page: Page) -> Recoverer:
    def report(name: str, error: SpadesError) -> None:
        if isinstance(error, NewerVersionError):
            report_too_new(page, name)
        else:
            text = f"Your saved {_title(name)} couldn’t be read. {error}"
            fate = "left as it is" if page.session.store.failure else "set aside"
            page.notices.show(f"set-aside-{name}", f"{text} It has been {fate}, not erased.")

    def after_loading(picture: Picture) -> None:
        if any(change.cause == "load" for change in picture.news):
            recoverer.offer_a_taken_match()

    recoverer = Recoverer(page)
    page.session.store.set_aside.connect(report)
    page.started.connect(recoverer.recover)
    page.drawn.connect(after_loading)
    page.actions |= {
        "set-aside-ask": recoverer.ask,
        "set-aside-swap": lambda _: recoverer.settle(is_wanted=True),
        "set-aside-erase": lambda _: recoverer.settle(is_wanted=False),
    }
    return recoverer
