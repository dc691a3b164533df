"""The review gives each computer player's reason, as that seat saw the hand."""

from games import find_game
from reviews import ROSTER, SHARED, uncovered_nil

from spades.app.features.review.asking_why import places_on_show, reason_at
from spades.app.features.review.study import Study
from spades.app.features.review.walk import Walk
from spades.bots import narrate
from spades.engine.tram import is_tram

HAND = uncovered_nil()  # Earl, Dottie, Frank and the player bid, and then play in that order


def test_a_reason_comes_from_the_seats_own_view_at_the_time():
    positions = Study(HAND, ROSTER).positions
    for place in (1, 5, 9):
        view = HAND.rewound(place).view(HAND.movers[place])
        assert reason_at(positions, place, ROSTER) == narrate(view, HAND.moves[place])


def test_the_bid_and_the_card_on_show_can_be_asked_about():
    shown = [places_on_show(HAND.rewound(step), 2) for step in (1, 2, 5, 6, 8, 9)]
    assert shown == [(None, None), (1, None), (1, None), (1, 5), (1, 5), (1, 8)]


def test_the_last_move_is_explained_unless_another_is_asked_about():
    walk = Walk(Study(HAND, ROSTER))
    assert walk.explained is None
    walk.show(7)
    assert walk.explained == 6
    walk.asked = 1
    assert (walk.explained, walk.step) == (1, 7)
    walk.press("ArrowRight")
    assert walk.explained is None  # the player's own card


def test_no_plan_is_claimed_for_a_card_that_tram_played():
    hand = find_game(lambda game: is_tram(game.hand)).hand
    claimed = len(hand.moves)
    while hand.turn is not None:
        hand = hand.after(hand.view(hand.turn).legal_moves()[0])
    positions = Study(hand, ROSTER).positions
    assert "played itself" in reason_at(positions, claimed + 1, ROSTER)
    assert "played itself" not in reason_at(positions, 5, ROSTER)


def test_no_reason_is_made_up_for_a_persons_move():
    walk = Walk(Study(HAND, SHARED))
    explained = set()
    for step in range(len(HAND.moves) + 1):
        walk.show(step)
        explained |= set() if walk.explained is None else {HAND.movers[walk.explained]}
    assert explained == {3}
