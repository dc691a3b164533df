"""Ideas for playing a nil, covering Dottie's, and breaking an opponent's."""

from spades.app.features.puzzles.ideas.contrast import DOTTIE, Contrast, Idea
from spades.bots.names import COMPANY
from spades.bots.reasons.words import count_is, counted, one_of
from spades.engine.cards import SPADES, SUITS
from spades.engine.seats import Seat

_FEW = 3


def as_nil(c: Contrast) -> Idea | None:
    if c.wins or c.rival_wins:
        return None
    if c.is_trumping:
        return Idea(
            "undertrump",
            f"Undertrump. A spade is the hardest card to lose, and here {c.it} goes safely under"
            f" {c.theirs}.",
        )
    if not c.follows_suit:
        return _nil_discards(c)
    if not (c.is_higher and c.is_equal(c.losers[-1])):
        return None
    keep = f"and keep {c.other} for ducking later"
    if c.best is not None and c.suit_of(c.best) != c.led:
        return Idea(
            "shed-free", f"{c.holder} has trumped, so no {c.one} can win. Shed {c.it}, {keep}."
        )
    if c.winners:
        return Idea("shed-under", f"Shed your highest loser. Play {c.it} under {c.theirs}, {keep}.")
    return Idea("shed-top", f"Every card loses to {c.theirs}, so shed {c.it} now, {keep}.")


def _nil_discards(c: Contrast) -> Idea | None:
    if not c.is_equal(c.top(c.suit)) or c.under <= c.over:
        return None
    if c.rival_suit != c.suit and not c.out_in(c.rival_suit):
        return Idea(
            "dead-suit",
            f"Throw {c.it}, which a lower {c.one} could catch. Nobody has a"
            f" {one_of(c.rival_suit)} left to lead, so {c.other} is harmless.",
        )
    if c.rival_suit != c.suit and c.lower(c.bottom(c.rival_suit)) < c.lower(c.bottom(c.suit)):
        below = count_is(c.lower(c.bottom(c.suit)), c.one).capitalize()
        return Idea(
            "bare-suit",
            f"Judge a suit by its lowest card. {below} out below {'all of ' * bool(c.rest)}yours,"
            f" so throw {c.it} and not {c.other}.",
        )
    return Idea(
        "throw-danger",
        f"Spend a free discard on a card that could win later. Throw {c.it}:"
        f" {count_is(c.under, f'lower {c.one}')} still out.",
    )


def covering(c: Contrast) -> Idea | None:
    if not c.trick:
        return _lead_for_the_nil(c)
    if c.partner_is_winning:
        return _rescue(c)
    assert c.led is not None
    is_exposed = DOTTIE in c.later and not c.is_void(DOTTIE, c.led)
    if is_exposed and c.is_trumping and c.wins and not c.rival_wins:
        return Idea(
            "trump-ahead",
            f"Dottie has yet to play. Trump with {c.it}, and any {one_of(c.led)} that she has to"
            " play will lose.",
        )
    if is_exposed and c.follows_suit and c.wins and c.is_higher:
        return Idea(
            "go-up",
            f"Dottie has yet to play, so give her room. Go up with {c.it}, not {c.other}: she can"
            f" drop any lower {c.one} under it.",
        )
    is_poor_lead = c.under < c.over and not c.is_void(DOTTIE, c.suit)
    if c.rival_wins and c.verb == "Throw" and is_poor_lead:
        return Idea(
            "stay-off-lead",
            f"Don’t trump. On lead, you would soon be down to {c.it}, which Dottie may not be"
            " able to duck. Throw it now.",
        )
    is_saving = c.is_lower or (c.is_spade(c.rival) and c.suit != SPADES)
    if is_saving and is_exposed:
        return Idea(
            "trust-theirs",
            f"Let Dottie duck under {'your card' if c.wins else c.theirs}. {c.verb} {c.it}, and"
            f" save {c.other} for a trick where she has more need of it.",
        )
    if is_exposed:
        return None
    safe = "Dottie is safe on this trick" if DOTTIE not in c.later else "Dottie is free to discard"
    if is_saving or (not c.wins and not c.rival_wins and c.higher(c.rival) < c.over):
        return Idea("save-cover", f"{safe}, so play {c.it}. Save {c.other} to cover her later.")
    if c.wins and not c.rival_wins:
        return Idea(
            "keep-lead",
            f"{safe}, but the next lead matters. Go for it with {c.it}, so that you choose the"
            " card that she must duck.",
        )
    return None


def _rescue(c: Contrast) -> Idea | None:
    if not c.wins:
        return None
    danger = f"{c.theirs} is winning, which would break her nil"
    if not c.rival_wins:
        if c.is_trumping:
            return Idea("trump-partner", f"{danger}. {c.trump.capitalize()} it with {c.it}.")
        return Idea("overtake", f"{danger}. Overtake it with {c.it}.")
    if c.is_lower:
        return Idea(
            "cover-cheaply",
            f"Cover as cheaply as you can. Beat {c.theirs} with {c.it}, and save {c.other} for"
            " the next time that she needs you.",
        )
    return None


def _lead_for_the_nil(c: Contrast) -> Idea | None:
    if c.is_void(DOTTIE, c.suit) and not c.is_void(DOTTIE, c.rival_suit):
        return Idea(
            "lead-void",
            f"Lead {c.it}. Dottie has no {c.many}, so she can throw away her most dangerous card.",
        )
    if c.is_void(DOTTIE, c.suit) or not c.higher(c.rival) > c.over:
        return None
    if not c.over:
        return Idea(
            "lead-top",
            f"Lead {c.it}. No higher {c.one} is out, so Dottie can drop her worst one under it.",
        )
    if c.over <= _FEW and c.under > c.over:
        above = f"Only {count_is(c.over, c.one)} out above {c.it}"
        return Idea(
            "lead-high", f"Lead high for a nil. {above}, so Dottie can most likely duck it."
        )
    return None


def breaking(c: Contrast, seat: Seat) -> Idea | None:
    who = COMPANY[seat].text
    if not c.trick:
        is_low = c.is_equal(c.bottom(c.suit)) and c.under <= _FEW and c.under < c.over
        if c.is_void(seat, c.suit) or not is_low:
            return None
        room = f"only {count_is(c.under, 'lower one')}" if c.under else "no lower one is"
        return Idea(
            "lead-low", f"Lead low at a nil. Try {c.it}: {room} out for {who} to duck with."
        )
    assert c.led is not None
    if not c.wins and c.rival_wins and c.winner == seat:
        fate = "unless his partner can rescue him" if c.later else "and loses his nil"
        return Idea("stay-under", f"Stay under {c.theirs} with {c.it}. He takes the trick {fate}.")
    is_lower = c.rival_wins and (not c.wins or c.is_lower)
    if is_lower and seat in c.later and not c.is_void(seat, c.led):
        return Idea(
            "keep-low",
            f"{who} has yet to play, so keep the trick low. {c.verb} {c.it}:"
            f" {c.other} would only cover his nil for him.",
        )
    if seat in c.later or c.winner == seat:
        return None
    return _after_nil_has_ducked(c, seat)


def _after_nil_has_ducked(c: Contrast, seat: Seat) -> Idea | None:
    """Ideas for a trick that the nil bidder has already ducked."""
    who = COMPANY[seat].text
    if c.wins and not c.rival_wins:
        suits = (s for s in SUITS if s != c.suit and c.length(s) and not c.is_void(seat, s))
        lows = [low for low in map(c.bottom, suits) if c.lower(low) <= 1 < c.higher(low)]
        if len(lows) == 1:
            return Idea(
                "take-lead",
                f"{who} has ducked this one. Go for the lead with {c.it}, so that you can lead"
                f" {c.full(lows[0])} at his nil.",
            )
    is_kept_low = c.lower(c.rival) <= _FEW and c.lower(c.rival) < c.higher(c.rival)
    if is_kept_low and not c.is_lower and not c.rival_wins and not c.is_void(seat, c.rival_suit):
        room = counted(c.lower(c.rival), f"lower {one_of(c.rival_suit)}")
        return Idea(
            "keep-weapon",
            f"Low cards break a nil. {who} has ducked this one, so spend {c.it}, and keep"
            f" {c.other}, with {room} out.",
        )
    return None
