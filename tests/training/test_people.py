"""The stand-ins for people, run as plain Python."""

from dataclasses import fields

import pytest

from spades.engine.cards import parse_cards
from spades.engine.ready_made import READY_MADE
from spades.engine.rules import Rules
from spades.engine.table import Table
from spades.engine.view import View
from spades.kernel.reading import read_table
from spades.kernel.state import TALK_DOWN
from training.people import as_misbid
from training.seating import LEARNER, MIMIC, Seated, mover

KITCHEN = READY_MADE["kitchen-table"].rules
CARDS = parse_cards("AS KS 4S 3S AH 5H 4H 3H KD 4D 3D 4C 3C")


def last_to_bid(rules, partners_bid):
    table = Table(rules, 0, (0, 0), (0, 0), bids=(None, 2, partners_bid, 2), number=2)
    t = read_table(View(table, 0, "bid", rules.pack.sorted(CARDS)))
    return Seated(**{field.name: getattr(t, field.name) for field in fields(t)})


@pytest.mark.parametrize(
    ("rules", "shift", "blurted", "sound", "made"),
    [
        (Rules(), 2, None, 3, 5),
        (Rules(), -3, None, 2, 1),
        (Rules(), -1, None, 0, 0),
        (Rules(), 0, 0, 4, 0),
        (Rules(), 0, 13, 0, 13),
        (KITCHEN, 0, 0, 4, TALK_DOWN + 6),  # no nil, so it adds nothing to the partner's six
        (KITCHEN, -3, None, 2, TALK_DOWN + 5),
    ],
)
def test_a_misbid_is_the_nearest_legal_move(rules, shift, blurted, sound, made):
    t = last_to_bid(rules, 6)
    assert (as_misbid(t, sound), mover(t)) == (sound, LEARNER)
    t.misbids[0], t.bid_shifts[0], t.blurted[0] = 1, shift, 0 if blurted is None else blurted + 1
    assert (as_misbid(t, sound), mover(t)) == (made, MIMIC)
