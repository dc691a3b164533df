"""What a counted ending plays for, from the greatest stake to the least."""

from spades.bots.standard.ending import Count
from spades.bots.standard.rule import because
from spades.engine.cards import Card

_COUNTED = "By a count of the cards left, the {full} is the best try "


@because(_COUNTED + "to win the match.")
def win_the_match(count: Count) -> Card | None:
    return count.card if count.better.winner == count.side != count.worse.winner else None


@because(_COUNTED + "to save the match.")
def save_the_match(count: Count) -> Card | None:
    is_saved = count.better.winner is None and count.worse.winner not in (None, count.side)
    return count.card if is_saved else None


@because(_COUNTED + "to keep the side’s nil alive.")
def save_a_nil(count: Count) -> Card | None:
    return count.card if count.spares_us("nil broken") else None


@because(_COUNTED + "to break an opponent’s nil.")
def break_a_nil(count: Count) -> Card | None:
    return count.card if count.costs_them("nil broken") else None


@because(_COUNTED + "to make the contract.")
def make_the_contract(count: Count) -> Card | None:
    return count.card if count.spares_us("set") else None


@because(_COUNTED + "to set an opposing contract.")
def set_a_contract(count: Count) -> Card | None:
    return count.card if count.costs_them("set") else None


@because(_COUNTED + "to escape the bag penalty.")
def escape_the_penalty(count: Count) -> Card | None:
    return count.card if count.spares_us("bags") else None


@because(_COUNTED + "to hand an opponent the bag penalty.")
def hand_over_the_penalty(count: Count) -> Card | None:
    return count.card if count.costs_them("bags") else None


@because(_COUNTED + "for a better score.")
def score_better(count: Count) -> Card | None:
    return count.card


RULES = (
    win_the_match,
    save_the_match,
    save_a_nil,
    break_a_nil,
    make_the_contract,
    set_a_contract,
    escape_the_penalty,
    hand_over_the_penalty,
    score_better,
)
