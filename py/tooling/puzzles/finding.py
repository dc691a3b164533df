"""From one decision in self-play to a puzzle, with the cheapest tests first."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import NamedTuple

from spades.app.features.puzzles.library import Entry, Mined, Wrong
from spades.app.features.puzzles.stakes import figure_between
from spades.app.features.review.choices import Choice
from spades.app.features.review.outcomes import Outcome, mean_outcome, stake_between
from spades.app.features.review.slices import finish
from spades.app.features.review.verdicts import rounded
from spades.app.play.roster import YOU
from spades.bots import choose
from spades.engine.hand import Hand
from spades.engine.moves import Bid, Move
from spades.engine.view import View
from tooling.puzzles import labels, real_deal
from tooling.puzzles.labels import Slot
from tooling.puzzles.proof import LEAST_LEAD, STYLES, MoveContest, is_promising, proven, upheld
from tooling.puzzles.self_play import FEWEST_MOVES, appeals, from_seat, is_sensible, played_on

_ENDING = 5  # tricks: in these, Expert itself misses enough to be worth a search
_CONFIDENT = 1  # logits
_LEAST_LAST_HAND_CHANCE = 0.05

HasRoom = Callable[[Slot], bool]


class _Candidate(NamedTuple):
    position: Hand  # at the player's turn
    best: Move
    rivals: list[Move]  # the most tempting first
    beaten: Move  # the first of them that loses on the real deal


def find(position: Hand, played: Move, has_room: HasRoom) -> Entry | None:
    """`played` is Expert's move."""
    if not (candidate := _candidate(position, played, has_room)):
        return None
    position, best, rivals, beaten = candidate
    *_, play_out = played_on(position.after(best))
    view, contests = position.view(YOU), []
    for levels in reversed(STYLES):
        if not (contest := proven(view, best, rivals, levels)):
            return None
        contests.append(contest)
        mined = Mined(play_out, len(position.moves), priced(view, best, rivals, contests))
        slot = labels.slot(view, best, rivals[0], mined.stake)
        if not (slot and has_room(slot)):
            return None
    assert slot is not None
    is_beside_the_point = slot.theme == "last-hand" and not mined.wrong[0].chance
    if is_beside_the_point or not is_sensible(play_out):
        return None
    if not real_deal.bears_out(position, best, beaten):
        return None
    return Entry.of(mined, slot.theme, slot.difficulty or 0)


def repriced(entry: Entry) -> Entry | None:
    """Priced afresh, or None if it no longer holds. Its id stays the same."""
    mined = entry.mined()
    if not is_sensible(mined.play_out):
        return None
    view, best = mined.play_out.rewound(mined.place).view(YOU), mined.play_out.moves[mined.place]
    rivals, contests = [wrong.moves[0] for wrong in mined.wrong], []
    for levels in reversed(STYLES):
        if not (contest := upheld(view, best, rivals, levels)):
            return None
        contests.append(contest)
    mined = mined._replace(wrong=priced(view, best, rivals, contests))
    slot = labels.slot(view, best, rivals[0], mined.stake)
    if slot is None or (slot.theme == "last-hand" and not mined.wrong[0].chance):
        return None
    return Entry.of(mined, slot.theme, slot.difficulty or 0)


def _candidate(position: Hand, played: Move, has_room: HasRoom) -> _Candidate | None:
    seat = position.turn or YOU
    view = position.view(seat)
    if len(view.legal_moves()) < FEWEST_MOVES or not is_sensible(position):
        return None
    if not any(has_room(Slot(theme)) for theme in labels.likely_themes(view)):
        return None
    stand_ins = Choice(view, played).stand_ins()
    moves = list(dict.fromkeys(stand_ins.values()))
    if len(moves) == 1:
        return None

    # The play-out has to show the point, so the answer must also be the best on the real deal.
    near = _near(played, moves)
    real = real_deal.endings(position, near)
    best = max(near, key=lambda move: (real[move].points, move == played))
    beaten = [move for move in near if real[move].points <= real[best].points - LEAST_LEAD]
    if not beaten or 2 * list(stand_ins.values()).count(best) > len(stand_ins):
        return None
    appeal = appeals(view, near)
    is_confident = all(appeal[best] > appeal[m] + _CONFIDENT for m in near if m != best)
    beats_all = len(beaten) == len(near) - 1
    if not (is_confident or (beats_all and view.table.tricks_left <= _ENDING)):
        return None

    picks = [played, *(stand_ins[choose(level, view)] for level in ("standard", "easy"))]
    others = sorted(appeal, key=appeal.__getitem__, reverse=True)
    lures = [Bid(best.tricks - 1)] if isinstance(best, Bid) and best.tricks else picks
    rivals = [move for move in dict.fromkeys((*lures, *others, *moves)) if move != best]
    loser = next(move for move in rivals if move in beaten)
    position = from_seat(position, seat)
    view, real = position.view(YOU), real_deal.endings(position, (best, loser))
    stake = stake_between(*(finish(mean_outcome(view, [ending.code])) for ending in real.values()))
    slot = labels.slot(view, best, rivals[0], stake)
    if slot and has_room(slot) and is_promising(view, best, near):
        return _Candidate(position, best, rivals, loser)
    return None


def _near(played: Move, moves: Sequence[Move]) -> list[Move]:
    """Far-off bids are left for the proof."""
    if not isinstance(played, Bid):
        return list(moves)
    near = (Bid(0), Bid(played.tricks - 1), played, Bid(played.tricks + 1))
    return [move for move in moves if move in near and (move != Bid(0) or played.tricks < 3)]


def priced(
    view: View, best: Move, rivals: Sequence[Move], contests: Sequence[MoveContest]
) -> tuple[Wrong, ...]:
    """What each rival loses, and the figure that shows why."""
    stand_ins = Choice(view, best).stand_ins()

    def outcome(move: Move) -> Outcome:
        endings = [ending for contest in contests for ending in contest.samples[move].endings]
        return finish(mean_outcome(view, endings))

    ahead = outcome(best)

    def wrong(move: Move) -> Wrong:
        points = fmean(contest.lead(best, move).mean for contest in contests)
        chance = fmean(contest.lead_in_chance(best, move).mean for contest in contests)
        is_about_the_match = labels.is_last_hand(view) and chance >= _LEAST_LAST_HAND_CHANCE
        return Wrong(
            tuple(equal for equal in stand_ins if stand_ins[equal] == stand_ins[move]),
            rounded(points),
            rounded(100 * chance) * is_about_the_match,
            figure_between(view, ahead, outcome(move)),
        )

    return tuple(map(wrong, rivals))
