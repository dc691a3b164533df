"""Fair deals: each match's fingerprint and seed, its proof, and Check."""

from htpy import code, p

from spades.app.features.fair_deals.seeds import SeedRecorder
from spades.app.features.statistics.totals import STATISTICS
from spades.ui.browser.element import Element
from spades.ui.core.actions import Action
from spades.ui.core.controls import Control, offer
from spades.ui.core.copying import copyable, open_and_copy
from spades.ui.core.dates import local_date
from spades.ui.core.page import Page, Section
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import plain_button
from spades.ui.features.fair_deals.check import open_check
from spades.ui.features.fair_deals.sheet import (
    CHECK,
    CHOOSE_MATCH,
    COPY_PROOF,
    chosen_match,
    fair_deals_body,
    on_result,
)

_OPEN = Action("fair-deals")

offer(Control("More", 10, _OPEN, "Fair deals"))


def install(page: Page) -> None:
    session, seeds = page.session, SeedRecorder(page.session, local_date)
    chosen = ""  # the fingerprint of the ended match that is shown, if not the latest
    sheet = Sheet(
        "Fair deals",
        lambda: fair_deals_body(
            session.match, seeds.ended_matches(), chosen, session.store.get(STATISTICS).dealt
        ),
        lambda: plain_button("Check", CHECK, strong=True, data_value=chosen),
        is_wide=True,
    )

    def open_sheet(_: object) -> None:
        nonlocal chosen
        chosen = ""
        page.sheets.open(sheet)

    def choose(control: Element) -> None:
        nonlocal chosen
        chosen = control.value
        page.sheets.refresh()

    def check(button: Element) -> None:
        ended = seeds.ended_matches()
        open_check(page.sheets, chosen_match(ended, button.dataset.value) if ended else None)

    def copy_proof(button: Element) -> None:
        advice = p(".prose")[
            "Paste this text into Check on any device, or give it to ",
            code["spades verify"],
            " or a checker of your own. Each rebuilds every deal from the seed.",
        ]
        proof = chosen_match(seeds.ended_matches(), button.dataset.value).proof
        open_and_copy(page, "Proof of the deals", [advice, copyable("Proof", proof)])

    page.add(Section("result", 50, lambda: on_result(session.game)))
    page.handle({_OPEN: open_sheet, CHOOSE_MATCH: choose, COPY_PROOF: copy_proof, CHECK: check})
