"""All that one seat may know. This is the only thing that a bot is ever given."""

from itertools import combinations
from typing import NamedTuple

from spades.engine.cards import HAND_SIZE, SUITS, Cards
from spades.engine.legality import legal_bids, legal_cards, legal_talk_downs
from spades.engine.moves import (
    BLIND,
    Ask,
    Bid,
    BlindSix,
    Look,
    Move,
    NameSuit,
    Pass,
    Play,
    TalkDown,
)
from spades.engine.rules import Rules, Side
from spades.engine.seats import Seat, left_of
from spades.engine.table import Table


class View(NamedTuple):
    table: Table
    seat: Seat
    ask: Ask | None  # None while another seat is to move
    hand: Cards  # in the pack's order; empty while the cards are face down
    passed: Cards = ()
    received: Cards = ()

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def side(self) -> Side:
        return self.table.rules.side_of(self.seat)

    @property
    def partner(self) -> Seat | None:
        return self.table.rules.partner_of(self.seat)

    @property
    def legal_bids(self) -> tuple[int, ...]:
        return legal_bids(self.table, self.seat, self.hand)

    @property
    def legal_talk_downs(self) -> tuple[int, ...]:
        return legal_talk_downs(self.table, self.seat)

    @property
    def contract_moves(self) -> dict[int, Bid | TalkDown]:
        """Where this seat is to name its side's contract: each one, and the move that names it."""
        count = self.table.bids[left_of(self.seat, 2)]
        if self.ask != "bid" or count is None or not self.table.names_contract(self.seat):
            return {}
        lower = {contract: TalkDown(contract) for contract in self.legal_talk_downs}
        return lower | {count + b: Bid(b) for b in self.legal_bids if count + b <= HAND_SIZE}

    @property
    def legal_cards(self) -> Cards:
        return legal_cards(self.table, self.hand)

    @property
    def pass_size(self) -> int:
        return self.table.pass_size(self.seat)

    def legal_moves(self) -> tuple[Move, ...]:
        match self.ask:
            case "play":
                return tuple(map(Play, self.legal_cards))
            case "bid":
                return (*map(Bid, self.legal_bids), *map(TalkDown, self.legal_talk_downs))
            case "blind":
                return (Bid(BLIND),) if self.rules.always_blind else (Bid(BLIND), Look())
            case "six":
                return BlindSix(), Look()
            case "suit":
                return tuple(map(NameSuit, SUITS))
            case "pass":
                return tuple(map(Pass, combinations(self.hand, self.pass_size)))
            case None:
                return ()
