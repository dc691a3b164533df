import pytest
from games import (
    Held,
    MemoryBackend,
    Saved,
    Unsaved,
    at_exchange,
    at_phase,
    find_game,
    saved,
    side_game,
)
from keeping import step

from spades.app.play.lineup import LINEUP, Levels, Lineup
from spades.app.play.session import Session
from spades.app.storage.store import Store
from spades.bots import choose
from spades.engine.errors import IllegalMoveError
from spades.engine.moves import Bid
from spades.engine.rules import Rules
from spades.engine.tram import is_tram


def opened(backend):
    session = Session(Store(backend))
    session.load()
    return session


def advance(session):
    game = session.game
    if game.phase == "wait":
        step(session)
    elif game.phase == "summary":
        session.leave_summary()
    else:
        session.make_move(choose("standard", game.hand.view(0)))


def test_a_match_reopens_the_same_after_every_move():
    backend = MemoryBackend(saved(at_exchange(0)))
    session = opened(backend)
    for _ in range(70):
        advance(session)
        assert opened(backend).game == session.game


def test_a_match_is_dealt_as_chosen_and_each_hand_is_reported_once():
    backend, left = MemoryBackend(), []
    lineup = Lineup(Rules(target=300, variation="frill"), Levels("easy", "standard"))
    opened(backend).choose(LINEUP, lineup)
    session = opened(backend)
    session.changed.connect(lambda c: c.cause == "onward" and left.append(c.before.hand))
    session.start_match()
    while session.game.phase != "over":
        advance(session)
    game = session.game
    session.leave_summary()
    session.end_match()
    assert (game.match.rules, game.roster.levels) == lineup
    assert tuple(left) == game.match.hands
    assert opened(backend).game is None


def test_a_move_out_of_turn_changes_nothing():
    session = opened(MemoryBackend(saved(game := find_game(lambda g: g.hand.turn == 1))))
    with pytest.raises(IllegalMoveError, match="It’s Earl’s turn"):
        session.make_move(Bid(3))
    assert session.game == game


@pytest.mark.parametrize(("mode", "is_kept"), [(Saved(), True), (Unsaved(), False)])
def test_a_side_game_leaves_the_match_untouched(mode, is_kept):
    match = at_phase("play")
    backend = MemoryBackend(saved(match))
    before, session = backend["match"], opened(backend)
    session.open_side_game(side_game(match.hand.deal, mode))
    while session.game.phase != "summary":
        advance(session)
    assert opened(backend).game == (session.game if is_kept else match)
    session.leave_summary()
    assert (session.game, backend["match"], "asides" in backend) == (match, before, False)


@pytest.mark.parametrize(
    "modes", [(Saved(), Unsaved()), (Unsaved(), Saved()), (Held(), Saved(), Unsaved())]
)
def test_a_change_in_another_tab_leaves_stacked_games_in_their_order(modes):
    match = at_phase("play")
    backend = MemoryBackend(saved(match))
    session = opened(backend)
    for mode in modes:
        session.open_side_game(side_game(match.hand.deal, mode))
    opened(backend).change_settings(classic=True)
    session.load()
    assert session.settings.classic
    assert tuple(game.mode for game in session.side_games) == modes


def test_tram_plays_the_hand_out_only_while_it_is_on():
    game = find_game(lambda game: is_tram(game.hand) and game.phase == "play")
    session = opened(MemoryBackend(saved(game, tram=False)))
    assert session.game.phase == "play"
    session.change_settings(tram=True)
    while session.game.phase == "wait":
        step(session)
    assert session.game.hand.table.won[0] == game.hand.table.won[0] + game.hand.table.tricks_left


def test_play_again_deals_new_cards_at_the_same_table():
    finished = at_phase("over", target=300, levels=("easy", "standard"))
    session = opened(MemoryBackend(saved(finished)))
    session.play_again()
    game = session.game
    assert (game.match.rules, game.roster) == (finished.match.rules, finished.roster)
    assert game.match.seed != finished.match.seed and len(game.match.hands) == 1

    session.play_again()  # a match in progress is never dropped
    assert session.game == game
