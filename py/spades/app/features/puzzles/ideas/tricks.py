"""Ideas for taking tricks, to make a contract or to set one."""

from spades.app.features.puzzles.ideas.contrast import DOTTIE, EARL, Contrast, Idea
from spades.bots.names import COMPANY
from spades.bots.reasons.words import count_is, counted, one_of
from spades.engine.cards import SPADES, SUIT_NAMES, SUITS

_FINESSED = 2  # higher cards still out, at most


def taking(c: Contrast, is_for_ours: bool) -> Idea | None:
    need = c.need_of(c.side if is_for_ours else 1 - c.side)
    if not (0 < need <= c.tricks_left and c.counts_tricks):
        return None
    idea = _lead(c) if not c.trick else _win(c) if c.wins else _lose(c)
    return idea and idea._replace(words=_stakes(need, c.tricks_left, is_for_ours) + idea.words)


def _stakes(need: int, left: int, is_for_ours: bool) -> str:
    """An opening sentence on how many tricks make or set the contract, if it is worth saying."""
    if is_for_ours:
        spare = left - need
        return {0: "You need every trick. ", 1: "You can lose only one more. "}.get(spare, "")
    if need == 1:
        return "Take every trick, and they are set. "
    return f"{counted(left - need + 1, 'more trick').capitalize()} will set them. "


def _win(c: Contrast) -> Idea | None:
    if c.is_lower and (not c.later_foes or c.is_trumping or c.is_sure(c.card)):
        verb = "Trump low, with" if c.is_trumping else "Win cheaply, with"
        return Idea("cheaply", f"{verb} {c.it}, and keep {c.other} for another trick.")
    if c.is_lower and c.over > _FINESSED and DOTTIE in c.later and c.partner_counts_tricks:
        return _second_hand(c)
    if c.is_lower and c.over <= _FINESSED and c.follows_suit and not c.higher(c.rival):
        return Idea(
            "finesse",
            f"Finesse. Try {c.it} and hope that it holds, since {c.other} will still be the top"
            f" {c.one} afterward.",
        )
    if c.is_higher and c.rival_wins and c.later_foes:
        if c.is_trumping:
            foe = COMPANY[c.later_foes[0]].text
            return Idea("trump-high", f"Trump high, with {c.it}: {foe} may overtrump {c.other}.")
        return Idea(
            "play-high",
            f"With Earl still to play, {c.other} is too easily beaten. Put up {c.it}.",
        )
    if c.rival_wins:
        return None
    verb = c.trump if c.is_trumping else "go up"
    if not c.partner_is_winning:
        if not c.later and not c.is_trumping:
            return None
        name = "trump" if c.is_trumping else "rise"
        if DOTTIE in c.later:
            return Idea(name, f"Don’t count on Dottie to beat {c.theirs}: {verb} with {c.it}.")
        return Idea(name, f"Only you can still beat {c.theirs}, so {verb} with {c.it}.")
    if c.later_foes and c.best is not None and not c.is_safe(c.best):
        return Idea(
            "help-partner", f"Earl has yet to play and may beat {c.theirs}, so {verb} with {c.it}."
        )
    return None


def _lose(c: Contrast) -> Idea | None:
    if not c.rival_wins:
        return None if c.follows_suit else _discard(c)
    keep = f"{c.verb} {c.it}, and keep {c.other}"
    if c.partner_is_winning and c.partner_counts_tricks:
        fate = "may hold" if c.later else "has won already"
        return Idea("trust-partner", f"{c.theirs} {fate}. {keep} for a trick of its own.")
    if DOTTIE in c.later and c.partner_counts_tricks:
        return _second_hand(c)
    if not c.later and c.winner == EARL and c.length(SPADES) > 1 and c.is_spade(c.rival):
        return Idea(
            "throw-in",
            f"Lose this one on purpose. {keep}: Earl must lead, and you will play last to him.",
        )
    return None


def _second_hand(c: Contrast) -> Idea:
    keep = f"{c.verb} {c.it}, and keep {c.other} for a later trick"
    return Idea("second-hand", f"Dottie plays last, and may win this. {keep}.")


def _discard(c: Contrast) -> Idea | None:
    if SPADES in (c.suit, c.rival_suit) or c.suit == c.rival_suit:
        return None
    kept = c.top(c.rival_suit)
    if not c.rest and c.length(SPADES) and c.out_in(c.suit):
        return Idea("make-void", f"Throw {c.it}, your last, so that you can trump {c.many} too.")
    if not c.out_in(c.suit) and c.out_in(c.rival_suit):
        return Idea(
            "dead-winner",
            f"Nobody else has {c.many}, so nobody can lead one to you. Throw {c.it}, and keep your"
            f" {SUIT_NAMES[c.rival_suit]}.",
        )
    if not c.higher(c.rival) and c.over:
        top = f"the top {one_of(c.rival_suit)}"
        return Idea("keep-winner", f"Count the cards: {c.other} is now {top}. Throw {c.it}.")
    if kept != c.rival and 0 < c.higher(kept) == c.length(c.rival_suit) - 1:
        return Idea(
            "keep-guard",
            f"Throw {c.it}. Without {c.other} as a guard, {c.short(kept)} may fall.",
        )
    return None


def _lead(c: Contrast) -> Idea | None:
    if c.suit == SPADES:
        return _lead_a_spade(c)
    may_trump = c.is_void(DOTTIE, c.suit) and not c.is_void(DOTTIE, SPADES)
    if may_trump and c.partner_counts_tricks and not c.is_void(DOTTIE, c.rival_suit):
        return Idea("give-ruff", f"Lead {c.it}. Dottie has no {c.many}, and may trump it.")
    if not c.over and c.trumper is None and (c.higher(c.rival) or c.is_spade(c.rival)):
        return Idea("cash", f"Cash {c.it} now. It is the top {c.one}, and may get no other chance.")
    if c.is_spade(c.rival) and c.out_in(SPADES) and c.higher(c.bottom(SPADES)):
        if c.trumper is not None:
            return Idea(
                "force",
                f"Lead {c.it}. {COMPANY[c.trumper].text} is out of {c.many}, so winning it"
                " costs him a spade, while you keep yours.",
            )
        return Idea(
            "exit",
            f"Get off lead with {c.it}. Your spades take more by trumping, or when others lead"
            f" them, than if you lead {c.other}.",
        )
    return None


def _lead_a_spade(c: Contrast) -> Idea | None:
    out = c.out_in(SPADES)
    tops = (c.top(suit) for suit in SUITS[1:] if c.length(suit))
    winner = next((card for card in tops if not c.higher(card)), None)
    if out and not c.over and winner is not None and not c.is_spade(c.rival):
        return Idea(
            "draw",
            f"Draw spades first, with {c.it}: {count_is(out, 'spade')} out to trump"
            f" {c.full(winner)}.",
        )
    if c.is_lower and c.over and not c.higher(c.rival):
        return Idea(
            "underlead",
            f"Lead {c.it}, to draw out a higher spade. You keep {c.other} to capture another, or"
            " to win back the lead.",
        )
    if c.is_higher and not c.over and out:
        return Idea(
            "from-the-top",
            f"Lead from the top. Nothing beats {c.it}, and it may fell a spade that would beat"
            f" {c.other}.",
        )
    return None
