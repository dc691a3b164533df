"""What the player is told before the first card: the stakes of a bid, and how the hand begins."""

from collections.abc import Iterator

from spades.app.play.roster import YOU, Roster
from spades.engine.cards import HAND_SIZE, card_name
from spades.engine.legality import BOARD, bid_limit, board_shortfall
from spades.engine.moves import NIL, is_nil
from spades.engine.rules import Rules
from spades.engine.scoring import BIG_CONTRACT
from spades.engine.seats import SEATS
from spades.engine.table import BLIND_SIX
from spades.engine.view import View
from spades.ui.core.words import cards_counted, cards_named, is_one_set_from_losing


def blind_nil_advice(view: View) -> str:
    rules = view.rules
    stake = f"Stake {rules.blind_nil_points} on taking no tricks, before you see your cards."
    return (rules.always_blind and bid_limit(view.table, YOU, ())) or stake


def blind_six_advice(view: View) -> str:
    table = view.table
    tricks = [BLIND_SIX * (seat == YOU) for seat in SEATS]
    stake = table.with_blind_six(view.side).score(tricks).points[view.side]
    behind = max(table.scores) - table.scores[view.side]
    offer = f"You trail by {behind}. Stake {stake} on your side taking six, unseen."
    return " ".join((offer, *_warning(view)))


def bids_so_far(view: View) -> str:
    made = [max(bid, 0) for bid in view.table.bids if bid is not None]
    return f"{sum(made)} of 13 bid so far" if made else "You bid first"


def bid_advice(view: View, roster: Roster) -> str:
    rules, stakes = view.rules, bid_stakes(view)
    if view.contract_moves:
        return " ".join(stakes)
    if rules.side_needs_nil and view.partner is not None and _partners_bid(view) is None:
        stakes.insert(0, f"Any number forces {roster.name(view.partner)} to bid nil.")
    # The limit goes unsaid under board or with no nil, where the stakes already explain it.
    elif rules.nil_value and not rules.board and (limit := bid_limit(view.table, YOU, view.hand)):
        return " ".join((limit, *stakes))
    # The banners show the bids too, so their sum is left out when there is much else to say.
    if len(stakes) > 1:
        return " ".join(stakes)
    return f"{bids_so_far(view)}. {stakes[0]}" if stakes else bids_so_far(view)


def bid_stakes(view: View) -> list[str]:
    """What the house rules add to the player's bid, a sentence each."""
    rules, stakes = view.rules, []
    if view.contract_moves:
        return [*_contract_stakes(view), *_warning(view)]
    is_first = view.partner is not None and _partners_bid(view) is None
    if rules.board and is_first:
        stakes.append(f"Board is {BOARD} between you.")
    elif least := board_shortfall(view.table, YOU):
        stakes.append(f"Board needs {least} from you.")
    if rules.ten_for_200:
        short = BIG_CONTRACT - view.table.contract(view.side)
        if is_first or short <= 0:
            stakes.append("Ten made earns 200.")
        elif short in view.legal_bids:
            stakes.append(f"Ten for 200 needs {short}.")
    if rules.nil_value != Rules.nil_value and NIL in view.legal_bids:
        stakes.append(f"Nil is worth {rules.nil_points}.")
    return [*stakes, *_warning(view)]


def _contract_stakes(view: View) -> Iterator[str]:
    count = view.table.contract(view.side)
    may_lower = min(view.contract_moves) < count
    yield f"Name your side’s total{f', even below {count}' * may_lower}."
    if view.rules.ten_for_200:
        yield "Ten made earns 200."


def contracts(view: View) -> dict[int, int]:
    """The contract that each bid would make, where the player adds a bid to the partner's."""
    rules, partners = view.rules, view.table.contract(view.side)
    if not partners or not (rules.bidding == "sides" or rules.board or rules.ten_for_200):
        return {}
    return {bid: partners + bid for bid in view.legal_bids}


def pass_advice(view: View, roster: Roster) -> str:
    cards = cards_counted(view.pass_size)
    if view.received:
        return f"{_cards_received(view, roster)} Choose {cards} to give back."
    return f"Choose {cards} for {roster.name(view.partner or 0)}."


def opening_news(view: View, roster: Roster) -> str:
    """What is out of the ordinary in how this hand begins, until the player's first card."""
    table, rules, news = view.table, view.rules, []
    if len(view.hand) < HAND_SIZE:
        return ""
    if table.bids_itself:
        news.append(itself_news(rules))
    if view.received:
        news.append(_cards_received(view, roster))
    elif table.bidder is None and table.passers and YOU not in table.passers:
        seat = next(seat for seat in table.passers if is_nil(table.bids[seat]))
        traders = roster.does(rules.sides[rules.side_of(seat)], "trade")
        news.append(f"{traders} {cards_counted(table.pass_size(seat))}.")
    if table.opener == YOU:
        news.append(low_club_news(rules))
    return " ".join(news)


def itself_news(rules: Rules) -> str:
    return f"The first hand bids itself. Each trick scores {rules.trick_points}."


def low_club_news(rules: Rules) -> str:
    return f"Lead the {card_name(rules.pack.lowest_club)}."


def _cards_received(view: View, roster: Roster) -> str:
    cards = cards_named(view.received, view.rules.pack)
    return f"{roster.name(view.partner or 0)} passed you {cards}."


def _partners_bid(view: View) -> int | None:
    return None if view.partner is None else view.table.bids[view.partner]


def _warning(view: View) -> Iterator[str]:
    if is_one_set_from_losing(view.rules, view.table.sets, view.side):
        yield "Another set loses the match."
