"""Reading and writing that follow from a stored value's type."""

import json
from collections.abc import Mapping
from datetime import date
from typing import Annotated, Literal, NamedTuple

import pytest

from spades.app.storage.codec import Count, codec_for, require, sized
from spades.app.storage.stored import Stored
from spades.engine.errors import NewerVersionError, SpadesError
from spades.engine.moves import Bid, Move
from spades.engine.pack import Pack
from spades.engine.rules import Rules


class Sample(NamedTuple):
    day: date
    count: Count = 0
    size: Literal["small", "large"] = "small"
    pack: Pack = Pack.STANDARD
    rules: Rules | None = None
    pair: Annotated[tuple[int, ...], sized(2, 2)] = (0, 0)
    costs: Mapping[Move, int] = {}
    mark: bytes = b""

    def checked(self):
        require(self.pair[0] <= self.pair[1], "The pair is out of order.")
        return self


CODEC = codec_for(Sample)
DAY = {"day": "2026-03-14"}


def test_a_value_comes_back_from_json_as_it_was():
    rules = Rules(target=300, house="safe-harbor", blind_nil=False)
    value = Sample(date(2026, 3, 14), 2, "large", Pack.JOKERS, rules, (-1, 1), {Bid(3): 5}, b"\1")
    assert CODEC.read(json.loads(json.dumps(CODEC.write(value)))) == value


def test_a_missing_field_takes_its_default():
    assert CODEC.read(DAY) == Sample(date(2026, 3, 14))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({}, "“day” is missing"),
        ([], "wrong kind"),
        ({"day": "soon"}, "not a date"),
        (DAY | {"count": -1}, "out of range"),
        (DAY | {"count": 10**12}, "out of range"),
        (DAY | {"count": True}, "wrong kind"),
        (DAY | {"count": 1.0}, "wrong kind"),
        (DAY | {"pair": [1]}, "can’t hold 1"),
        (DAY | {"pair": [2, 1]}, "out of order"),
        (DAY | {"costs": {"XX": 1}}, "not a move"),
    ],
)
def test_damage_is_refused_with_its_cause(data, cause):
    with pytest.raises(SpadesError, match=cause) as raised:
        CODEC.read(data)
    assert not isinstance(raised.value, NewerVersionError)


@pytest.mark.parametrize("novelty", [{"size": "huge"}, {"pack": "tarot"}, {"color": "red"}])
def test_what_a_later_version_could_have_added_asks_for_one(novelty):
    with pytest.raises(NewerVersionError):
        CODEC.read(DAY | novelty)


def test_migrations_run_in_order_from_the_datas_own_format():
    stored = Stored("migrated", int, 0, "", migrations={2: lambda n: n * 10, 1: lambda n: n + 1})
    assert [stored.read(1, number) for number in (1, 2, 3)] == [20, 10, 1]


def test_a_key_can_be_declared_only_once():
    Stored("once", int, 0, "")
    with pytest.raises(ValueError, match="twice"):
        Stored("once", int, 0, "")
