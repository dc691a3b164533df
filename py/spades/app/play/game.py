"""A match as it is played here: its roster and mode, Undo, Replay and TRAM."""

from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple

from spades.app.play.mode import MODE_CODEC, Mode, SoloMatch
from spades.app.play.roster import YOU, Roster
from spades.app.storage.codec import Count, between, require
from spades.engine.cards import UNKNOWN, Cards
from spades.engine.errors import IllegalMoveError
from spades.engine.hand import Hand
from spades.engine.match import Match
from spades.engine.moves import BLIND, Ask, Bid, BlindSix, Look, Move
from spades.engine.seats import SEATS, Seat
from spades.engine.tram import is_tram

Phase = Literal[Ask, "wait", "lobby", "hand-over", "summary", "over"]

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
    roster: Roster
    mode: Annotated[Mode, MODE_CODEC] = SoloMatch()
    first_move: Count = 0  # Undo and Replay go back no further: practice starts mid-hand
    marks: tuple[Marks, ...] = (Marks(),)  # one for each hand
    tram_from: int | None = None  # the move at which TRAM took over this hand
    is_closed: bool = False  # the last hand's summary has been left
    viewer: Annotated[Seat, between(0, len(SEATS) - 1)] = YOU  # whose side of the table is shown

    def seen(self) -> "Game":
        """The game turned so that the viewer is seat 0, without the cards that they may not see."""
        if self.is_watched:
            return self
        match = self.match.seen_by(self.viewer, sees_own=not self.is_face_down)
        return self._replace(match=match, roster=self.roster.turned_to(self.viewer), viewer=YOU)

    @property
    def hand(self) -> Hand:
        return self.match.hand

    @property
    def keeps_score(self) -> bool:
        """Whether it goes on from hand to hand, rather than being a single one."""
        return self.match.seed is not None

    @property
    def is_solo_match(self) -> bool:
        return isinstance(self.mode, SoloMatch)

    @property
    def is_watched(self) -> bool:
        """Whether nobody here plays in it, so that every hand may be shown."""
        return not self.roster.people

    @property
    def phase(self) -> Phase:
        hand = self.hand
        if (due := hand.due) is None:
            return "over" if self.is_closed else "summary"
        if self.tram_from is not None or self.is_watched:
            return "wait"
        is_own_choice = due[0] == self.viewer and not (self.standing_choice or hand.awaits_low_club)
        return self.mode.phase(self) or (due[1] if is_own_choice else "wait")

    @property
    def standing_choice(self) -> Move | None:
        """The answer already given for this deal, when going blind is offered again."""
        marks, blind_move = self.marks[-1], self._blind_move
        if blind_move is None or not (marks.looked or marks.went_blind):
            return None
        return blind_move if marks.went_blind else Look()

    @property
    def _blind_move(self) -> Move | None:
        """What going blind would be, if it is offered now and Undo could offer it again."""
        due = self.hand.due
        is_offered = due and due[0] == self.viewer and "undo" in self.mode.aids
        return _BLIND_MOVES.get(due[1]) if due and is_offered else None

    @property
    def is_face_down(self) -> bool:
        marks = self.marks[-1]
        has_seen = marks.looked or marks.went_blind or self.is_watched
        return self.mode.hides_cards or (self.hand.is_face_down(self.viewer) and not has_seen)

    @property
    def cards(self) -> Cards:
        """The viewer's cards, as far as they may be shown."""
        return () if self.is_face_down else self.hand.held[self.viewer]

    @property
    def shows_every_card(self) -> bool:
        """Whether the hand is over and its deal is known, which in live play takes the check."""
        return self.hand.is_over and not any(UNKNOWN in cards for cards in self.hand.deal.hands)

    @property
    def has_just_ended_a_trick(self) -> bool:
        return bool(self.hand.table.plays) and not self.hand.table.trick

    @property
    def is_helped(self) -> bool:
        return any(marks.helped for marks in self.marks)

    @property
    def is_played_out(self) -> bool:
        """Whether the last card of the last hand has been played."""
        return self.match.is_over or (self.hand.is_over and len(self.marks) == self.mode.last_hand)

    @property
    def is_partway(self) -> bool:
        """Whether the player has decided something in a hand that isn't finished."""
        return self.can_undo and not self.hand.is_over

    @property
    def is_lost_on_leaving(self) -> bool:
        return self.is_partway and self.mode.saving == "until left"

    def after(self, move: Move) -> "Game":
        game = self._replace(match=self.match.after(move))
        if self._blind_move is not None:
            game = game._marked(looked=move == Look(), went_blind=move != Look())
        return self.mode.after_move(game)

    def claiming_tram(self) -> "Game":
        """The game with the rest of the hand playing itself, if the leader is sure of it."""
        if self.tram_from is None and "tram" in self.mode.aids and is_tram(self.hand):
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
        return self._replace(is_closed=True) if self.is_played_out else self.mode.next_deal(self)

    def with_next_hand(self, match: Match) -> "Game":
        foreseen = self.marks[-1].foreseen
        marks = (*self.marks, Marks(helped=foreseen, foreseen=foreseen))
        return self._replace(match=match, marks=marks, tram_from=None)

    @property
    def last_decision(self) -> int | None:
        """The place of the move that Undo would take back."""
        if self.is_closed or "undo" not in self.mode.aids:
            return None
        hand = self.hand
        end = len(hand.moves) if self.tram_from is None else self.tram_from
        standing = (Look(), *_BLIND_MOVES.values())
        for index in reversed(range(self.first_move, end)):
            if hand.movers[index] == self.viewer and hand.moves[index] not in standing:
                return index
        return None

    def checked(self) -> "Game":
        """For a game that was stored. Reading its match has already replayed every move."""
        hand, moves, tram_from = self.hand, range(len(self.hand.moves) + 1), self.tram_from
        require(
            len(self.marks) == len(self.match.hands) <= (self.mode.last_hand or len(self.marks))
            and self.first_move in moves
            and self.viewer in self.roster.people
            and all(abs(score) <= _MAX_SCORE for score in self.match.hands[0].deal.scores)
            and (tram_from is None or (tram_from in moves and is_tram(hand.rewound(tram_from))))
            and (self.is_played_out or not self.is_closed),
            "The game’s marks don’t fit its moves.",
        )
        self.mode.check_saved(self)
        return self

    def _rewound(self, count: int) -> "Game":
        match = self.match.with_hand(self.hand.rewound(count))
        return self._replace(match=match, tram_from=None).helped()

    def _marked(self, **marks: bool) -> "Game":
        return self._replace(marks=(*self.marks[:-1], self.marks[-1]._replace(**marks)))
