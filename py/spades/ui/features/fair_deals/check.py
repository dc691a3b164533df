"""Check: rebuilds a proof's deals from its seed, as `spades verify` does, and gives a verdict."""

from htpy import Node, b, div, p

from spades.app.features.fair_deals.proof import check_proof
from spades.app.features.fair_deals.seeds import EndedMatch
from spades.engine.errors import SpadesError
from spades.ui.browser.dom import by_id, paint
from spades.ui.core.actions import Action
from spades.ui.core.dates import day_name
from spades.ui.core.panels import paste_box
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import plain_button

CHECK_PASTED = Action("check-pasted")


def _verdict(subject: str, text: str) -> Node:
    try:
        verdict = check_proof(text)
    except SpadesError as error:
        tone, title, message = "unread", "can’t be checked", str(error)
    else:
        tone, title = ("fair", "checks out") if verdict.is_fair else ("unfair", "fails the check")
        message = verdict.message
    return div(".verdict", data_verdict=tone)[b[f"{subject} {title}"], p[message]]


def _own_verdict(own: EndedMatch) -> Node:
    return _verdict(f"Your match of {day_name(own.date)}", own.proof)


def check_sheet(own: EndedMatch | None) -> Sheet:
    """Without a match of the player's own, the sheet waits for a pasted proof."""
    body = [
        div("#verdict", role="status")[own and _own_verdict(own)],
        paste_box("proof-text", f"Paste {'another' if own else 'a'} match’s proof to check it."),
    ]
    button = plain_button("Check", CHECK_PASTED, strong=True)
    return Sheet("Check a match", lambda: body, lambda: button)


def check_pasted(own: EndedMatch | None) -> None:
    text, verdict = by_id("proof-text").value, by_id("verdict")
    paint(verdict, _own_verdict(own) if own and not text.strip() else _verdict("This text", text))
    verdict.scrollIntoView()
