"""What the page and the worker say to each other, as JSON text.

The page keeps the tallies and sends them with each request, so the worker can be ended at any time.
"""

import json
from collections.abc import Iterable
from functools import lru_cache
from time import monotonic

from spades.app.lineup import Levels
from spades.app.review.choices import Choice
from spades.app.review.pricing import Pricer, add_best_deal
from spades.app.review.study import Study
from spades.app.review.tally import Tally
from spades.engine.moves import move_code, parse_move
from spades.engine.records import hand_record, read_hand
from spades.engine.seats import YOU


def job_text(study: Study) -> str:
    """It names Expert's moves, which spares the worker from unpacking Expert."""
    advice = [(choice.place, move_code(choice.advised)) for choice, _ in study.prices]
    return json.dumps([hand_record(study.hand), study.levels, advice])


def tallies_text(tallies: Iterable[Tally]) -> str:
    return json.dumps([vars(tally) for tally in tallies])


def read_tallies(text: str) -> list[Tally]:
    return [Tally(**fields) for fields in json.loads(text)]


def simulate(job: str, tallies: str, seconds: float) -> str:
    """The worker's one function: the tallies after this much more work, and one deal at least."""
    pricers = _pricers(job)
    for pricer, tally in zip(pricers, read_tallies(tallies), strict=True):
        pricer.tally = tally
    deadline = monotonic() + seconds
    while add_best_deal(pricers) and monotonic() < deadline:
        pass
    return tallies_text(pricer.tally for pricer in pricers)


@lru_cache(maxsize=1)
def _pricers(job: str) -> list[Pricer]:
    record, levels, advice = json.loads(job)
    history = list(read_hand(record).history())
    pricers = []
    for place, code in advice:
        position, played = history[place]
        choice = Choice(place, position.view(YOU), played, parse_move(code))
        pricers.append(Pricer(choice, Levels(*levels)))
    return pricers
