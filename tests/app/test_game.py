import pytest
from games import at_phase, find_game, new_game, play_on

from spades.app.play.session import MATCH
from spades.engine.errors import IllegalMoveError, SpadesError
from spades.engine.moves import BLIND, Bid, BlindSix, Look
from spades.engine.tram import is_tram


def play_out(game):
    while game.phase != "summary":
        game = play_on(game)
    return game


def test_undo_returns_through_each_decision_to_the_bid_and_no_further():
    game = find_game(lambda game: len(game.match.hands) == 2)
    decisions = []
    while game.phase != "summary":
        decisions += [game.hand] * (game.phase != "wait")
        game = play_on(game)
    for hand in reversed(decisions):
        game = game.undone()
        assert game.hand == hand
    assert (game.phase, game.can_undo, len(game.match.hands)) == ("bid", False, 2)
    assert [marks.helped for marks in game.marks] == [False, True]


def test_undo_steps_over_trams_plays():
    game = find_game(lambda game: is_tram(game.hand))
    claimed = game.claiming_tram()
    assert claimed.phase == "wait"
    assert play_out(claimed).undone() == game.undone()


def test_the_last_hand_can_be_undone_until_its_summary_is_left():
    last = find_game(lambda game: game.match.is_over)
    assert (last.phase, last.undone().phase) == ("summary", "play")
    over = last.continued()
    assert (over.phase, over.can_undo) == ("over", False)
    with pytest.raises(IllegalMoveError):
        over.replayed()


def test_replay_keeps_the_cards_the_dealer_and_the_score():
    game = find_game(lambda game: len(game.match.hands) == 3 and game.phase == "summary")
    again = game.replayed()
    assert (again.hand.deal, again.hand.moves) == (game.hand.deal, ())
    assert again.match.hands[:-1] == game.match.hands[:-1]
    assert again.is_helped


@pytest.mark.parametrize(
    ("phase", "options", "choice"),
    [
        ("blind", {"house": "safe-harbor"}, Look()),
        ("blind", {"house": "safe-harbor"}, Bid(BLIND)),
        ("six", {"blind_six": True}, Look()),
        ("six", {"blind_six": True}, BlindSix()),
    ],
)
def test_the_blind_choice_stands_through_undo_replay_and_reload(phase, options, choice):
    prompt = at_phase(phase, **options)
    assert prompt.cards == ()
    chosen = prompt.after(choice)
    assert not chosen.can_undo

    undone = play_out(chosen)
    while undone.can_undo:
        undone = undone.undone()
    assert undone.hand.moves[: len(chosen.hand.moves)] == chosen.hand.moves

    game = MATCH.read(MATCH.write(play_out(chosen).replayed()))
    assert len(game.cards) == 13
    while game.hand.turn != 0:
        game = play_on(game)
    assert (game.phase, game.standing_choice) == ("wait", choice)


@pytest.mark.parametrize(
    "damage",
    [
        {"marks": []},
        {"is_closed": True},
        {"tram_from": 0},
        {"first_move": 9},
        {"mode": {"id": "saved test game"}},
        {"viewer": 1},
        {"roster": {"players": []}},
    ],
)
def test_a_record_that_contradicts_itself_is_refused(damage):
    with pytest.raises(SpadesError):
        MATCH.read(MATCH.write(new_game()) | damage)
