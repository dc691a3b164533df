"""Keeps the game on the screen in step with a live table's snapshots."""

from collections.abc import Sequence
from dataclasses import replace

from spades.app.features.live.dealing.log import UNSEEN
from spades.app.features.live.mode import Live
from spades.app.features.live.seats.people import Person
from spades.app.features.live.table.snapshot import Snapshot
from spades.app.play.change import Cause
from spades.app.play.faces import PEOPLE_FACES
from spades.app.play.game import Game, Marks
from spades.app.play.roster import OWNER, YOU, Player, Roster
from spades.engine.hand import Deal, Hand
from spades.engine.match import Match
from spades.engine.rules import Rules
from spades.engine.seats import SEATS, Seat

_NO_SEED = ""  # a match that goes on from hand to hand, and whose seed nobody has


def face_of(person: Person) -> str:
    return person.face if person.face in PEOPLE_FACES else OWNER.face


def roster_of(seats: Sequence[Person | None], level: str | None, viewer: Seat | None) -> Roster:
    people = {seat: Player(one.name, face_of(one)) for seat, one in enumerate(seats) if one}
    players = Roster.of_people(people, level or OWNER.level).players
    return Roster(
        tuple(
            player._replace(pronoun="you") if seat == viewer else player._replace(mover="device")
            for seat, player in enumerate(players)
        )
    )


def present_roster(snapshot: Snapshot) -> Roster:
    """Who sits at the table now, by the table's own seats."""
    return roster_of([seat.person for seat in snapshot.seats], snapshot.level, snapshot.seat)


def lobby_game(rules: Rules | None = None) -> Game:
    """Stands in for the game while there is no hand to show."""
    rules = rules or Rules()
    zeros = (0,) * len(rules.sides)
    hand = Hand.start(rules, Deal(YOU, (UNSEEN,) * len(SEATS), zeros, zeros))
    roster = roster_of([Person("", OWNER.name, OWNER.face)], None, YOU)
    return Game(Match(_NO_SEED, (hand,)), roster, Live())


def followed(game: Game, snapshot: Snapshot) -> tuple[Cause, Game] | None:
    """The change that the snapshot calls for. The presenter then shows any new moves in turn."""
    shown, mode = game.mode, _mode(snapshot)
    assert isinstance(shown, Live)
    if mode is None:
        if snapshot.phase == "dealing" and shown.finished:
            return None  # the summary stays until the next cards are in hand
        lobby = lobby_game(snapshot.rules)
        return None if lobby == game else ("open" if shown.deal else "mode", lobby)
    if mode.deal != shown.deal:
        return _arriving(mode, snapshot)
    after = replace(mode, is_ready=mode.is_ready or shown.is_ready).informed(game)
    if after == game:
        return None
    return "arrival" if (after.hand, after.phase) == (game.hand, game.phase) else "mode", after


def _mode(snapshot: Snapshot) -> Live | None:
    """None if this device has no hand to show."""
    hand, finished = snapshot.hand, None
    if snapshot.phase in ("summary", "over") and snapshot.me in snapshot.hand_seats:
        finished = next((r.hand for r in snapshot.score_sheet if r.deal == snapshot.deal), None)
        hand = finished and (hand or finished)
    elif snapshot.phase not in ("playing", "checking"):
        return None
    if hand is None or snapshot.deal is None or snapshot.seat is None:
        return None
    before_play = len(hand.moves) - len(hand.table.plays)
    return Live(
        snapshot.deal,
        hand,
        finished,
        tuple(seat for seat in SEATS if snapshot.hand_seats[seat] is None),
        None if snapshot.tram_from is None else before_play + snapshot.tram_from,
        is_unconfirmed=hand.turn == snapshot.seat and not snapshot.may_move,
        is_ready=snapshot.is_ready,
    )


def _arriving(mode: Live, snapshot: Snapshot) -> tuple[Cause, Game]:
    """A hand is dealt on screen and shown from its start, unless the viewer has moved in it."""
    assert mode.latest and snapshot.seat is not None
    is_fresh = snapshot.seat not in mode.latest.movers
    earlier = snapshot.hands[:-1] if mode.finished else snapshot.hands
    hands = (*earlier, mode.latest.rewound(0) if is_fresh else mode.latest)
    game = Game(
        Match(_NO_SEED, hands),
        roster_of(snapshot.hand_seats, snapshot.level, snapshot.seat),
        marks=(Marks(),) * len(hands),
        is_closed=mode.is_ready and snapshot.winner is not None,
        viewer=snapshot.seat,
    )
    return "deal" if is_fresh else "open", mode.after_move(game)
