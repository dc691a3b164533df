"""Ideas for losing tricks, which spares the side bags or gives them to the other."""

from spades.app.features.puzzles.ideas.contrast import Contrast, Idea
from spades.bots.counting import sure_spades
from spades.bots.reasons.words import in_words

_NEAR = 3  # bags short of the penalty


def avoiding(c: Contrast, is_for_ours: bool) -> Idea | None:
    idea = _lead(c) if not c.trick else _win(c) if c.wins else _lose(c)
    if idea is None or not (_is_settled(c) or idea.name in ("take-once", "drop")):
        return None
    side = c.side if is_for_ours else 1 - c.side
    count = c.table.bags[side] - min(c.need_of(side), 0)
    room = c.rules.bag_limit - count
    if not 0 < room <= min(c.tricks_left, _NEAR):
        return idea
    who = "Your side is" if is_for_ours else "They are"
    return idea._replace(words=f"{who} {in_words(room)} short of the bag penalty. {idea.words}")


def _is_settled(c: Contrast) -> bool:
    """Whether the contract is made, lost, or sure to be made with the spades that are kept."""
    return not sure_spades(c.pack, c.held ^ 1 << c.card, c.out) < c.need <= c.tricks_left


def _lead(c: Contrast) -> Idea | None:
    if c.over > c.under and c.over > c.higher(c.rival):
        return Idea(
            "exit",
            f"Get rid of the lead with {c.it}: {c.higher_out}.",
        )
    if not c.over and c.out_in(c.suit) and c.higher(c.rival) > c.lower(c.rival):
        return Idea(
            "cash-first",
            f"Take the trick that you can’t avoid first. Cash {c.it}, and keep {c.other} to get"
            " off lead with.",
        )
    return None


def _win(c: Contrast) -> Idea | None:
    keep = f"and keep {c.other} to lose with"
    if c.partner_is_winning and c.partner_counts_tricks and not c.later and not c.is_lower:
        return Idea("drop", f"The trick is your side’s anyway. Drop {c.it} on it, {keep}.")
    if c.need == 1 and c.is_sure(c.card) and (c.is_higher or not c.rival_wins):
        return Idea("take-once", f"Take the one trick that you need with {c.it}, {keep} afterward.")
    if not c.losers and c.is_higher:
        return Idea("win-high", f"You can’t get under {c.theirs}, so spend {c.it}, {keep}.")
    return None


def _lose(c: Contrast) -> Idea | None:
    if c.rival_wins:
        if c.need <= 0:
            return Idea("duck", f"Any more tricks are bags, so refuse this one with {c.it}.")
        if c.need > c.tricks_left:
            return Idea("give-bags", f"You are set anyway, so give them bags. Duck with {c.it}.")
        return Idea(
            "delay",
            f"Your top spades will make the contract later. Lose {c.it} first, or it may win an"
            " extra trick.",
        )
    if c.is_trumping:
        return Idea(
            "undertrump", f"Undertrump. Lose {c.it} under {c.theirs}, or it may win a bag later."
        )
    if c.is_higher:
        return Idea("shed", f"Shed {c.it} while it can’t win, and keep {c.other} to duck with.")
    if not c.follows_suit and c.under > c.over and c.higher(c.rival) > c.over:
        return Idea("throw", f"Throw {c.it}, which could win a bag. Keep {c.other} to lose with.")
    return None
