import pytest
from games import MemoryBackend, new_game
from keeping import step
from spades.app.features.watch.watching import exhibition, is_claimed, last_reason

from spades.app.play.session import Session
from spades.app.storage.store import Store
from spades.bots import choose, narrate
from spades.engine.rules import Rules


@pytest.mark.parametrize(
    "options",
    [{}, {"house": "safe-harbor"}, {"variation": "naughty-whiz", "cutthroat": True}],
    ids=str,
)
def test_the_company_plays_a_hand_with_reasons_and_saves_nothing(options):
    backend = MemoryBackend()
    session = Session(Store(backend))
    session.load()
    session.match = match = new_game()
    session.open_side_game(exhibition(Rules.from_options(options), "watched"))
    while (before := session.game).phase == "wait":
        step(session)
        if is_claimed(session.game):
            assert last_reason(session.game).startswith("TRAM")
        else:
            view, move = before.hand.view(before.hand.turn), session.game.hand.moves[-1]
            assert move == choose("expert", view)
            assert last_reason(session.game) == narrate(view, move)
    assert session.game.hand.is_over
    session.leave_side_game()
    assert session.game == match
    assert not backend


def test_the_hand_is_bid_even_where_a_first_hand_bids_itself():
    assert exhibition(Rules(first_hand="itself"), "0" * 64).hand.ask == "bid"
