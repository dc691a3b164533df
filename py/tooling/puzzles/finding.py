"""From one decision in self-play to a puzzle, with the cheapest tests first."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import NamedTuple

from spades.app.puzzles.puzzle import Loss, Puzzle
from spades.app.puzzles.themes import theme_of
from spades.app.review.choices import Choice
from spades.app.review.evidence import evidence
from spades.app.review.outcomes import Outcome, mean_outcome
from spades.app.review.slices import finish
from spades.app.review.verdicts import rounded
from spades.bots import choose
from spades.engine.cards import SPADES
from spades.engine.hand import Hand
from spades.engine.moves import NIL, Bid, Move, Play
from spades.engine.scoring import BIG_CONTRACT
from spades.engine.seats import YOU
from spades.engine.view import View
from tooling.puzzles import labels
from tooling.puzzles.labels import Picks, Slot
from tooling.puzzles.proof import LEAST_LEAD, STYLES, Contest, is_promising, proven
from tooling.puzzles.self_play import confidence, from_seat, real_endings

_FEWEST_MOVES = 3  # with two, a guess would do
_ENDING = 5  # tricks: in these, Expert itself misses enough to be worth a search
_CONFIDENT = 1.5  # logits
_LEAST_LAST_HAND_CHANCE = 0.05


class Find(NamedTuple):
    puzzle: Puzzle
    slot: Slot


class _Candidate(NamedTuple):
    stand_ins: dict[Move, Move]
    best: Move
    tempting: Move
    slot: Slot


def find(position: Hand, played: Move, has_room: Callable[[Slot], bool]) -> Find | None:
    """`played` is Expert's move."""
    if not (candidate := _candidate(position, played, has_room)):
        return None
    stand_ins, best, tempting, slot = candidate
    moves = list(dict.fromkeys(stand_ins.values()))
    position = from_seat(position, position.turn or YOU)
    view, contests = position.view(YOU), []
    for levels in reversed(STYLES):
        if not (contest := proven(view, best, moves, levels)):
            return None
        contests.append(contest)
    slot = slot._replace(theme=labels.theme(view, *_outcomes(view, best, tempting, contests)))
    losses = {move: _loss(view, best, move, contests) for move in moves if move != best}
    if not has_room(slot) or (slot.theme == "last-hand" and not losses[tempting].chance):
        return None
    wrong = sorted((m for m in stand_ins if stand_ins[m] != best), key=lambda m: m != tempting)
    return Find(Puzzle(position, best, {m: losses[stand_ins[m]] for m in wrong}), slot)


def _candidate(position: Hand, played: Move, has_room: Callable[[Slot], bool]) -> _Candidate | None:
    view = position.view(position.turn or YOU)
    if view.ask not in ("bid", "play") or len(view.legal_moves()) < _FEWEST_MOVES:
        return None
    is_ending = view.table.tricks_left <= _ENDING
    if not (has_room(Slot(theme_of(view))) or is_ending):
        return None
    stand_ins = Choice(view, played).stand_ins()
    moves = list(dict.fromkeys(stand_ins.values()))
    if len(moves) == 1:
        return None
    others = _habit(view, played), choose("easy", view), choose("standard", view), played
    picks = Picks(*(stand_ins[move] for move in others))
    if len(set(picks)) == 1 and not is_ending:
        return None

    # The play-out has to show the point, so the answer must also be the best on the real deal.
    near = _near(picks, moves)
    real = real_endings(position, near)
    best = max(near, key=lambda move: (real[move].points, move == played))
    beaten = [move for move in near if real[move].points <= real[best].points - LEAST_LEAD]
    tempting = next((move for move in reversed(picks) if move in beaten), None)
    is_guessable = 2 * list(stand_ins.values()).count(best) > len(stand_ins)
    if tempting is None or is_guessable:
        return None
    outcomes = (finish(mean_outcome(view, [real[move].code])) for move in (best, tempting))
    grade, idea = labels.difficulty(view, best, picks, moves), labels.idea(view, best, moves)
    if not has_room(slot := Slot(labels.theme(view, *outcomes), grade, idea)):
        return None
    beats_all = len(beaten) == len(near) - 1
    is_likely = (is_ending and beats_all) or confidence(view, best, near) > _CONFIDENT
    if is_likely and is_promising(view, best, near):
        return _Candidate(stand_ins, best, tempting, slot)
    return None


def _habit(view: View, played: Move) -> Move:
    """A beginner's slip that not even Easy makes, where there is one."""
    pack = view.rules.pack
    if theme_of(view) == "nil":
        return Play(min(view.legal_cards, key=pack.rank_of))
    if played == Bid(1) and NIL in view.legal_bids and pack.suits[SPADES][-1] not in view.hand:
        return Bid(NIL)
    if isinstance(played, Bid) and view.rules.ten_for_200 and played.tricks - 1 in view.legal_bids:
        is_ten = view.table.contract(view.side) + played.tricks == BIG_CONTRACT
        return Bid(played.tricks - is_ten)
    return played


def _near(picks: Picks, moves: Sequence[Move]) -> list[Move]:
    """Far-off bids are left for the proof."""
    if not isinstance(usual := picks.expert, Bid):
        return list(moves)
    near = (*picks, Bid(NIL), Bid(usual.tricks - 1), Bid(usual.tricks + 1))
    return [move for move in moves if move in near]


def _outcomes(view: View, best: Move, move: Move, contests: Sequence[Contest]) -> list[Outcome]:
    """Of each, over both styles, on the deals that both moves had."""
    ahead: list[int] = []
    behind: list[int] = []
    for contest in contests:
        behind += (endings := contest.samples[move].endings)
        ahead += contest.samples[best].endings[: len(endings)]
    return [finish(mean_outcome(view, endings)) for endings in (ahead, behind)]


def _loss(view: View, best: Move, move: Move, contests: Sequence[Contest]) -> Loss:
    points = fmean(contest.lead(best, move).mean for contest in contests)
    chance = fmean(contest.lead_in_chance(best, move).mean for contest in contests)
    is_about_the_match = theme_of(view) == "last-hand" and chance >= _LEAST_LAST_HAND_CHANCE
    percent = rounded(100 * chance) if is_about_the_match else 0
    return Loss(rounded(points), percent, evidence(view, *_outcomes(view, best, move, contests)))
