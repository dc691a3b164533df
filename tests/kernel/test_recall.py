from copy import deepcopy
from dataclasses import replace

from spades.bots import expert, master
from spades.engine.match import Match
from spades.engine.rules import Rules
from spades.kernel import jobs, recall
from spades.kernel.machine import Machine
from spades.kernel.network import MIMIC, Networks, unpack
from spades.kernel.playouts import play_until
from spades.kernel.reading import mask, read_table
from spades.kernel.recall import Recall, play_recalling
from spades.kernel.search import STILL_THINKING


def ending(tricks):
    hand = Match.start(Rules(), "recall").hand
    while sum(map(len, hand.held)) > 4 * tricks:
        hand = hand.after(expert.choose(hand.view(hand.turn)))
    return hand


def test_playouts_judge_each_position_once_and_make_the_same_moves(monkeypatch):
    networks, memory, hand = Networks(stored=master.stored_weights()), Recall(), ending(4)
    unpack(networks)
    table = read_table(hand.view(hand.turn))
    table.hands = [mask(hand.rules.pack, cards) for cards in hand.held]
    judged, score_options = [], recall.score_options
    monkeypatch.setattr(recall, "score_options", lambda *a: judged.append(score_options(*a)))

    def newly_judged(start, erratic=0):
        plain, recalled, before = deepcopy(start), deepcopy(start), networks.passes
        play_until(networks, plain, 0, erratic, 5)
        passes = networks.passes - before
        judged.clear()
        memory.path = 0
        play_recalling(networks, memory, recalled, 0, erratic, 5)
        assert recalled == plain
        assert networks.passes == before + 2 * passes
        return len(judged) / passes

    assert newly_judged(table) == 1
    assert newly_judged(table) == 0
    assert newly_judged(table, erratic=0b1111) < 1
    assert newly_judged(replace(table, players=[MIMIC] * 4)) == 1
    assert newly_judged(replace(table, hands=table.hands[1:] + table.hands[:1])) == 1


def test_a_search_recalls_nothing_of_the_same_cards_under_other_bids():
    hand = ending(7)
    view = hand.view(hand.turn)

    def candidates(machine, bids):
        with machine.workspace() as workspace:
            assert workspace.begin(view, [50] * 4, 1)
            workspace.write("guess.now.bids", bids)
            workspace.write("effort", replace(master.CARD_EFFORT, deals=24), -1, -1)
            workspace.run(jobs.LIST_CANDIDATES)
            while workspace.run(jobs.THINK, 500) == STILL_THINKING:
                pass
            *_, squares = found = workspace.read("candidates", 6)
            assert squares, "the choice of card has to matter"
            return found

    used, fresh = (Machine(master.stored_weights()) for _ in range(2))
    low, bids = candidates(used, [1] * 4), [2] * 4
    assert candidates(used, bids) == candidates(fresh, bids) != low
