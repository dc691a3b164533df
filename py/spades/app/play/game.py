"""A match as the player lives it: levels, the marks on each hand, Undo, Replay and TRAM."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from spades.app.kinds import KINDS, MATCH, Kind
from spades.app.play.lineup import Levels, read_levels
from spades.app.play.roster import YOU
from spades.engine.cards import Cards
from spades.engine.errors import IllegalMoveError, NewerVersionError, SpadesError, quoted
from spades.engine.hand import Hand
from spades.engine.match import Match
from spades.engine.moves import BLIND, Ask, Bid, BlindSix, Look, Move, parse_move
from spades.engine.records import Record, match_record, read_field, read_list, read_match
from spades.engine.tram import is_tram

Phase = Literal[Ask, "wait", "summary", "over"]

# The questions asked before the cards are seen, and the bold answer to each. No rules ask both.
_BLIND_MOVES: Mapping[Ask, Move] = {"blind": Bid(BLIND), "six": BlindSix()}
_MAX_SCORE = 10**6  # as a single hand begins: far past any real one, and safe for arithmetic


class Marks(NamedTuple):
    """What the player has done in a hand that Undo and Replay can't take back."""

    looked: bool = False
    went_blind: bool = False
    helped: bool = False
    foreseen: bool = False  # the deals were known beforehand, so every later hand is helped too


class Game(NamedTuple):
    match: Match
    levels: Levels
    kind: Kind = MATCH
    label: str = ""  # for whoever opened the game, such as the date of a daily deal
    first_move: int = 0  # Undo and Replay go back no further: practice starts mid-hand
    marks: tuple[Marks, ...] = (Marks(),)  # one for each hand
    tram_from: int | None = None  # the move at which TRAM took over this hand
    is_closed: bool = False  # the player has left the last hand's summary
    first_try: Hand | None = None  # the finished hand that this one is another try at
    last_hand: int | None = None  # play stops after this hand, even if no side has won

    @property
    def hand(self) -> Hand:
        return self.match.hand

    @property
    def phase(self) -> Phase:
        due = self.hand.due
        if due is None:
            return "over" if self.is_closed else "summary"
        only_watches = self.kind.plays_itself or self.tram_from is not None or self.is_answered
        return "wait" if due[0] != YOU or only_watches or self.standing_choice else due[1]

    @property
    def is_answered(self) -> bool:
        """Whether a game that takes one move has had it."""
        return self.kind.takes_one_move and len(self.hand.moves) > self.first_move

    @property
    def standing_choice(self) -> Move | None:
        """The answer already given for this deal, when going blind is offered again."""
        marks, blind_move = self.marks[-1], self._blind_move
        if blind_move is None or not (marks.looked or marks.went_blind):
            return None
        return blind_move if marks.went_blind else Look()

    @property
    def _blind_move(self) -> Move | None:
        """What going blind would be, if the player is being offered it now."""
        due = self.hand.due
        return _BLIND_MOVES.get(due[1]) if due and due[0] == YOU else None

    @property
    def is_face_down(self) -> bool:
        marks = self.marks[-1]
        has_seen = marks.looked or marks.went_blind or self.kind.plays_itself
        return self.hand.is_face_down(YOU) and not has_seen

    @property
    def cards(self) -> Cards:
        """The player's cards, as far as they may be shown."""
        return () if self.is_face_down else self.hand.held[YOU]

    @property
    def has_just_ended_a_trick(self) -> bool:
        return bool(self.hand.table.plays) and not self.hand.table.trick

    @property
    def is_helped(self) -> bool:
        return any(marks.helped for marks in self.marks)

    @property
    def is_played_out(self) -> bool:
        """Whether the last card of the last hand has been played."""
        return self.match.is_over or (self.hand.is_over and len(self.marks) == self.last_hand)

    @property
    def is_partway(self) -> bool:
        """Whether the player has decided something in a hand that isn't finished."""
        return self.can_undo and not self.hand.is_over

    @property
    def is_lost_on_leaving(self) -> bool:
        return self.is_partway and not (self.kind.is_kept or self.kind.is_scripted)

    def after(self, move: Move) -> "Game":
        game = self._replace(match=self.match.after(move))
        if self._blind_move is not None:
            return game._marked(looked=move == Look(), went_blind=move != Look())
        return game

    def claiming_tram(self) -> "Game":
        """The game with the rest of the hand playing itself, if the leader is sure of it."""
        may_claim = not (self.kind.is_scripted or self.is_answered)
        if self.tram_from is None and may_claim and is_tram(self.hand):
            return self._replace(tram_from=len(self.hand.moves))
        return self

    def helped(self) -> "Game":
        return self._marked(helped=True)

    def foreseen(self) -> "Game":
        return self._marked(helped=True, foreseen=True)

    @property
    def can_undo(self) -> bool:
        return self.last_decision is not None

    def undone(self) -> "Game":
        decision = self.last_decision
        if decision is None:
            raise IllegalMoveError("There is nothing to undo in this hand.")
        return self._rewound(decision)

    def replayed(self) -> "Game":
        if self.is_closed:
            raise IllegalMoveError("The match is over.")
        return self._rewound(self.first_move)

    def continued(self) -> "Game":
        """Leave the summary, for the next hand or the result."""
        if self.is_played_out:
            return self._replace(is_closed=True)
        foreseen = self.marks[-1].foreseen
        marks = (*self.marks, Marks(helped=foreseen, foreseen=foreseen))
        return self._replace(match=self.match.next_hand(), marks=marks, tram_from=None)

    @property
    def last_decision(self) -> int | None:
        """The place of the move that Undo would take back."""
        if self.is_closed or self.kind.plays_itself or not self.kind.allows_help:
            return None
        hand = self.hand
        end = len(hand.moves) if self.tram_from is None else self.tram_from
        standing = (Look(), *_BLIND_MOVES.values())
        for index in reversed(range(self.first_move, end)):
            if hand.movers[index] == YOU and hand.moves[index] not in standing:
                return index
        return None

    def _rewound(self, count: int) -> "Game":
        match = self.match.with_hand(self.hand.rewound(count))
        return self._replace(match=match, tram_from=None).helped()

    def _marked(self, **marks: bool) -> "Game":
        return self._replace(marks=(*self.marks[:-1], self.marks[-1]._replace(**marks)))


def game_record(game: Game) -> Record:
    return {
        **match_record(game.match),
        "levels": game.levels._asdict(),
        "kind": game.kind.id,
        "label": game.label,
        "first_move": game.first_move,
        "marks": [
            " ".join(name for name, is_set in marks._asdict().items() if is_set)
            for marks in game.marks
        ],
        "tram_from": game.tram_from,
        "closed": game.is_closed,
        **({"first_try": game.first_try.moves_text} if game.first_try else {}),
        **({"last_hand": game.last_hand} if game.last_hand else {}),
    }


def read_game(record: Record) -> Game:
    match = read_match(record)
    kind = read_field(record, "kind", str)
    if kind not in KINDS:
        raise NewerVersionError(f"The kind of game {quoted(kind)}")
    game = Game(
        match,
        read_levels(read_field(record, "levels", dict)),
        KINDS[kind],
        read_field(record, "label", str),
        read_field(record, "first_move", int),
        tuple(map(_read_marks, read_list(record, "marks", str))),
        None if record.get("tram_from") is None else read_field(record, "tram_from", int),
        read_field(record, "closed", bool),
        _read_first_try(record, match.hand),
        read_field(record, "last_hand", int) if "last_hand" in record else None,
    )
    if not _hangs_together(game):
        raise SpadesError("The game’s marks don’t fit its moves.")
    return game


def _read_marks(words: str) -> Marks:
    if unknown := [word for word in words.split() if word not in Marks._fields]:
        raise NewerVersionError(f"The mark {quoted(unknown[0])}")
    return Marks(**dict.fromkeys(words.split(), True))


def _read_first_try(record: Record, hand: Hand) -> Hand | None:
    if "first_try" not in record:
        return None
    return hand.rewound(0).after_all(map(parse_move, read_field(record, "first_try", str).split()))


def _hangs_together(game: Game) -> bool:
    moves = range(len(game.hand.moves) + 1)
    tram_from = game.tram_from
    return (
        len(game.marks) == len(game.match.hands)
        and game.keeps_score == (game.match.seed is not None)
        and (game.last_hand is None or (game.kind.is_kept and len(game.marks) <= game.last_hand))
        and game.first_move in moves
        and (game.first_try is None or game.first_try.is_over)
        and all(abs(score) <= _MAX_SCORE for score in game.match.hands[0].deal.scores)
        and (tram_from is None or (tram_from in moves and is_tram(game.hand.rewound(tram_from))))
        and (game.is_played_out or not game.is_closed)
    )
