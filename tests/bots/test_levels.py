import pytest

from spades.bots import advise, choose, explain
from spades.bots.counting import mask_of, possible_cards, sure_spades
from spades.bots.position import Position
from spades.engine.errors import SpadesError
from spades.engine.moves import Bid


@pytest.mark.parametrize("level", ["easy", "standard"])
def test_every_move_is_legal_under_every_rules(decisions, level):
    for hand in decisions:
        view = hand.view(hand.turn)
        assert choose(level, view) in view.legal_moves()
    assert {hand.ask for hand in decisions} == {"blind", "six", "suit", "bid", "pass", "play"}


@pytest.mark.parametrize("level", ["easy", "standard"])
def test_advice_is_the_same_move_every_time(decisions, level):
    for hand in decisions[::23]:
        view = hand.view(hand.turn)
        move = choose(level, view)
        assert advise(level, view) == (move, explain(view, move))


def test_counting_never_rules_out_a_card_that_is_held(decisions):
    for hand in decisions:
        for seat, possible in enumerate(possible_cards(hand.view(hand.turn))):
            if seat != hand.turn:
                assert not mask_of(hand.held[seat]) & ~possible


def test_sure_spades_always_win_their_tricks(decisions):
    ends = {
        hand.deal: hand.after(choose("easy", hand.view(hand.turn)))
        for hand in decisions
        if len(hand.table.plays) == 51
    }
    for hand in decisions:
        if hand.ask == "play" and not hand.table.trick:
            taken = ends[hand.deal].table.won[hand.turn] - hand.table.won[hand.turn]
            p = Position(hand.view(hand.turn))
            assert taken >= sure_spades(p.pack, p.held, p.out)


def test_a_bad_call_names_its_cause(decisions):
    hand = next(hand for hand in decisions if hand.ask == "play")
    with pytest.raises(SpadesError, match="no level 'hard'"):
        choose("hard", hand.view(hand.turn))
    with pytest.raises(SpadesError, match="turn"):
        choose("easy", hand.view((hand.turn + 1) % 4))
    with pytest.raises(SpadesError, match="move 3 isn’t open"):
        explain(hand.view(hand.turn), Bid(3))
