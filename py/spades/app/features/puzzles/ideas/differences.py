"""Describes how the best move differs from the rival, for when no idea applies."""

from spades.app.features.puzzles.ideas.contrast import Contrast
from spades.app.words import sentence_case
from spades.bots import explain
from spades.bots.names import COMPANY
from spades.bots.reasons.words import count_is, in_words, one_of
from spades.engine.moves import NIL, Bid
from spades.engine.view import View


def between_bids(view: View, best: int, rival: int) -> str:
    if rival == NIL:
        fault = "Nil is too great a risk."
    elif best == NIL:
        fault = f"This hand is better as a nil than as a bid of {rival}."
    else:
        gap = in_words(abs(rival - best))
        fault = f"A bid of {rival} is {gap} too {'many' if rival > best else 'few'}."
    return f"{fault} {explain(view, Bid(best))}"


def between_cards(c: Contrast) -> str:
    if not c.trick:
        return _leads(c)
    if c.wins and c.rival_wins:
        deed = "Trumping" if c.is_trumping else f"Beating {c.theirs}"
        if c.is_lower:
            return f"{deed} is right, but do it lower, with {c.it}, and keep {c.other}."
        return f"{deed} is right, but go higher than {c.other}: play {c.it}."
    if c.wins:
        verb = c.trump.capitalize() if c.is_trumping else "Beat"
        return f"{sentence_case(c.other)} leaves {c.theirs} on top. {verb} it with {c.it}."
    if c.rival_wins:
        deed = "trump" if c.is_spade(c.rival) and not c.follows_suit else "beat"
        risk = ", which risks your nil" if c.is_nil else ""
        if c.is_nil and not c.later:
            risk = ", and breaks your nil"
        return f"{sentence_case(c.other)} {deed}s {c.theirs}{risk}. {c.verb} {c.it} instead."
    choice = f"Neither card beats {c.theirs}, so what matters is the one that you keep."
    return f"{choice} {c.verb} {c.it}, and keep {c.other}."


def _leads(c: Contrast) -> str:
    if c.suit == c.rival_suit:
        way = "lower" if c.is_lower else "higher"
        return f"The suit is right, but lead {way} than {c.other}: lead {c.it}."
    return f"Lead {c.it}, not {c.other}. {_about_the_suits(c)}".rstrip()


def _about_the_suits(c: Contrast) -> str:
    """What the player could have known that tells the two leads apart, if anything does."""
    for seat in sorted(c.later, key=lambda seat: seat not in c.nils):
        lacks_ours, lacks_other = c.is_void(seat, c.suit), c.is_void(seat, c.rival_suit)
        # A lead is better if Dottie is void in its suit, and worse if an opponent is.
        if lacks_ours != lacks_other and lacks_ours == (seat == c.partner):
            suit = c.suit if lacks_ours else c.rival_suit
            return f"{COMPANY[seat].text} has no {one_of(suit)}s."
    other = one_of(c.rival_suit)
    if c.foe_nils and c.lower(c.rival) > c.under:
        return f"{count_is(c.lower(c.rival), f'lower {other}').capitalize()} out to duck with."
    if (c.partner_is_nil or c.needs_tricks) and c.higher(c.rival) > c.over:
        return f"{count_is(c.higher(c.rival), f'higher {other}').capitalize()} still out."
    return ""
