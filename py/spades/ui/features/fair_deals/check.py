"""Check: rebuilds a proof's deals from its seed, as `spades verify` does, and gives a verdict."""

from htpy import Node, b, div, p

from spades.app.features.fair_deals.proof import check_proof
from spades.app.features.fair_deals.seeds import EndedMatch
from spades.engine.errors import SpadesError
from spades.ui.browser.dom import by_id, paint
from spades.ui.core.dates import day_name
from spades.ui.core.panels import paste_box
from spades.ui.core.sheets import Answer, Sheets


def _verdict(subject: str, text: str) -> Node:
    try:
        verdict = check_proof(text)
    except SpadesError as error:
        tone, title, message = "unread", "can’t be checked", str(error)
    else:
        tone, title = ("fair", "checks out") if verdict.is_fair else ("unfair", "fails the check")
        message = verdict.message
    return div(".verdict", data_verdict=tone)[b[f"{subject} {title}"], p[message]]


def open_check(sheets: Sheets, own: EndedMatch | None) -> None:
    """Open the sheet with the verdict on the player's own match, if any, and a paste box."""
    own_verdict = own and _verdict(f"Your match of {day_name(own.date)}", own.proof)

    def check_pasted() -> None:
        text, verdict = by_id("proof-text").value, by_id("verdict")
        paint(verdict, own_verdict if own and not text.strip() else _verdict("This text", text))
        verdict.scrollIntoView()

    body = [
        div("#verdict", role="status")[own_verdict],
        paste_box("proof-text", f"Paste {'another' if own else 'a'} match’s proof to check it."),
    ]
    sheets.ask("Check a match", body, Answer("Check", check_pasted, strong=True))
