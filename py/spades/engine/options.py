"""The table of options. The protocol, the arena, links, deal text and the screens all read it."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Literal

from spades.engine.errors import SpadesError, quoted
from spades.engine.option import Limit, Need, Option, bare, choice, switch
from spades.engine.pack import Pack
from spades.engine.variations import CUTTHROAT, HOUSES, VARIATIONS

_PARTNERS = Need(lambda o: not o.cutthroat, "needs partners, and Cutthroat has none.")
_FREE_BIDDING = Need(
    lambda o: not VARIATIONS[o.variation].changes,
    "needs the Standard game, since each variation has its own bidding.",
)
_NIL = Need(lambda o: o.nil_value != 0, "needs a nil value: it can’t go with No nil.")
_NO_BLIND_SIX = Need(lambda o: not o.blind_six, "and blind six can’t both be played.")
_ONE_GAME = Need(
    lambda o: VARIATIONS[o.variation].mechanics.games_to_win == 1, "doesn’t go with Double Nil."
)


@dataclass(frozen=True)
class Options:
    """Names and values are stored and published, so none may change, and nor may a default."""

    target: int = choice(
        500,
        "Ending",
        "Match to",
        "The score that wins.",
        {points: str(points) for points in range(100, 1001, 50)},
    )
    bag_penalty: bool = switch(
        "Scoring", "Bag penalty", "Too many spare books cost 10 each.", is_on=True
    )
    blind_nil: bool = switch(
        "Nil", "Blind nil", "Bid nil before you look, for double.", _NIL, _NO_BLIND_SIX
    )
    house: str = choice(
        "standard",
        "Game",
        "House",
        "Who leads, what breaks spades, and who may go blind.",
        {name: house.title for name, house in HOUSES.items()},
    )
    variation: str = choice(
        "standard",
        "Game",
        "Game",
        "What you may bid.",
        {name: variation.title for name, variation in VARIATIONS.items()},
        Limit("Suicide", (_PARTNERS,), "suicide"),
    )
    cutthroat: bool = switch("Game", CUTTHROAT.title, CUTTHROAT.summary)

    pack: Pack = choice(  # noqa: RUF009 (it makes a field)
        Pack.STANDARD,
        "Cards",
        "Pack",
        "Jokers and high deuces are spades, above the ace.",
        {
            Pack.STANDARD: "Ace high",
            Pack.JOKERS: "Jokers",
            Pack.JOKER_DEUCE: "Joker-joker-deuce",
            Pack.JOKER_DEUCE_DEUCE: "Joker-joker-deuce-deuce",
            Pack.DEUCES: "Deuces high",
        },
    )
    hands: int = choice(
        0,
        "Ending",
        "Hand limit",
        "After this many hands, the higher score wins.",
        {count: str(count or "None") for count in range(21)},
        Limit("A limit on hands", (_ONE_GAME,)),
    )
    lose_at: int | Literal["never"] = choice(
        -200,
        "Ending",
        "Lose at",
        "Falling this low ends the match.",
        {-200: "−200", -500: "−500", "never": "Never"},
    )
    bag_limit: int = choice(
        10, "Scoring", "Bag limit", "How many bags bring the penalty.", {10: "10", 5: "5"}
    )
    nil_value: int = choice(
        100,
        "Nil",
        "Nil is worth",
        "Won for taking no books, and lost for taking any.",
        {100: "100", 50: "50", 0: "No nil"},
        Limit("Playing without nil", (_FREE_BIDDING,), 0),
    )
    nil_pass: int = choice(
        0,
        "Nil",
        "Nil pass",
        "A nil bidder trades this many cards with their partner.",
        {0: "None", 1: "1", 2: "2"},
        Limit("The nil pass", (_PARTNERS, _NIL, _ONE_GAME)),
    )
    nil_tricks_count: bool = choice(
        False,
        "Nil",
        "Nil’s books count",
        "A broken nil’s books help make the partner’s bid.",
        {False: "Off", True: "On"},
        Limit("Counting a nil’s tricks", (_PARTNERS,)),
    )
    board: bool = switch(
        "Bidding", "Board", "A side must bid at least 4 books.", _FREE_BIDDING, _PARTNERS
    )
    ten_for_200: bool = switch("Scoring", "Ten for 200", "Bid 10 and make it for 100 extra.")
    boston: Literal["none", "bonus", "wins"] = choice(
        "none",
        "Scoring",
        "A Boston",
        "What a side gets for taking all 13 books.",
        {"none": "Nothing", "bonus": "200", "wins": "The match"},
        Limit("A Boston that wins", (_ONE_GAME,), "wins"),
    )
    blind_six: bool = switch(
        "Bidding",
        "Blind six",
        "100 behind, a side may bid 6 unseen, for 120 either way.",
        _FREE_BIDDING,
        _PARTNERS,
    )
    first_hand: Literal["bid", "itself"] = choice(
        "bid",
        "Bidding",
        "First hand",
        "When it bids itself, each book scores 10.",
        {"bid": "Is bid", "itself": "Bids itself"},
        Limit("A first hand that bids itself", (_FREE_BIDDING,)),
    )
    two_sets: bool = switch(
        "Ending", "Two sets", "A side that is set twice running loses.", _PARTNERS, _ONE_GAME
    )
    bidding: Literal["round", "sides"] = choice(
        "round",
        "Bidding",
        "Bidding goes",
        "By sides, partners bid together, and the dealer’s side last.",
        {"round": "Around", "sides": "By sides"},
        Limit("Bidding by sides", (_PARTNERS,)),
    )
    spades_any_time: bool = switch("Play", "Spades any time", "Lead a spade before anyone has cut.")
    first_lead: Literal["house", "low-club"] = choice(
        "house",
        "Play",
        "First lead",
        "It goes by the dealer’s seat, or the lowest club starts.",
        {"house": "By seat", "low-club": "Low club"},
    )

    def __post_init__(self) -> None:
        if isinstance(self.pack, str) and self.pack in tuple(Pack):
            object.__setattr__(self, "pack", Pack(self.pack))
        chosen = [(name, option, getattr(self, name)) for name, option in OPTION_TABLE.items()]
        for name, option, value in chosen:
            if not option.has(value):
                raise SpadesError(option.refusal(name, value))
        for _, option, value in chosen:
            if clash := option.clash(value, self):
                raise SpadesError(clash)


OPTION_TABLE: Mapping[str, Option] = {f.name: f.metadata["option"] for f in fields(Options)}


def read_option(name: str, text: str) -> tuple[str, object]:
    """An option and its value, from text in any case and spacing."""
    for known, option in OPTION_TABLE.items():
        if bare(known) == bare(name):
            return known, option.read(known, text)
    raise SpadesError(f"There is no rule {quoted(name)}: choose {', '.join(OPTION_TABLE)}.")
