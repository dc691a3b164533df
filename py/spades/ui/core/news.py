"""A finished hand in words: its headline, where it leaves the match, and why a game ended."""

from collections.abc import Sequence
from typing import NamedTuple

from spades.app.play.game import Game
from spades.app.play.roster import YOU, Roster
from spades.app.words import counted, number, sentence_case
from spades.engine.cards import HAND_SIZE
from spades.engine.hand import Hand
from spades.engine.match import Match
from spades.engine.moves import bid_name
from spades.engine.rules import Rules, Side
from spades.engine.scoring import Line
from spades.engine.seats import Seat
from spades.ui.core.words import is_one_set_from_losing, line_label

# The biggest first.
_NEWS = ("set", "ten for 200", "blind six", "nil made", "nil broken", "bags")


class Headline(NamedTuple):
    text: str
    stars: tuple[Seat, ...]
    is_cheer: bool = False


def headline(hand: Hand, roster: Roster) -> Headline:
    """The hand's biggest news: about the player, or else their side, or else the others."""
    rules, ours = hand.rules, hand.rules.side_of(YOU)
    swept = [side for side in range(len(rules.sides)) if _tricks(hand, side) == HAND_SIZE]
    news = [
        (side, line)
        for side, score in enumerate(hand.score().sides)
        for line in score.lines
        if line.kind in _NEWS
    ]
    news.sort(key=lambda item: (item[0] != ours, item[1].seat != YOU, _NEWS.index(item[1].kind)))
    if swept and (ours in swept or not (news and news[0][0] == ours)):
        return _all_thirteen(roster, rules, swept[0])
    if news:
        return _about(roster, rules, *news[0])
    if hand.table.bids_itself:
        tricks = counted(_tricks(hand, ours), "trick")
        return Headline(f"{roster.does(rules.sides[ours], 'take')} {tricks}.", rules.sides[ours])
    return Headline("Every contract is made.", rules.sides[ours])


def _tricks(hand: Hand, side: Side) -> int:
    return sum(hand.table.won[seat] for seat in hand.rules.sides[side])


def _all_thirteen(roster: Roster, rules: Rules, side: Side) -> Headline:
    seats = rules.sides[side]
    verb, feat = ("take", "all thirteen") if rules.boston == "none" else ("run", "a Boston")
    return Headline(f"{roster.does(seats, verb)} {feat}!", seats, roster.has_person(seats))


def _about(roster: Roster, rules: Rules, side: Side, line: Line) -> Headline:
    if line.seat is not None:
        nil = f"{sentence_case(roster.whose(line.seat))} {bid_name(line.number)}"
        if line.kind == "nil made":
            return Headline(f"{nil} holds!", (line.seat,), is_cheer=True)
        return Headline(f"{nil} is broken.", (line.seat,))
    seats = rules.sides[side]
    if line.kind == "set":
        return Headline(f"{roster.does(seats, 'are')} set.", seats)
    if line.kind == "bags":
        return Headline(
            f"{roster.does(seats, 'pay')} for {line_label(line, roster).lower()}.", seats
        )
    feat = "a blind six" if line.kind == "blind six" else "ten for 200"
    return Headline(f"{roster.does(seats, 'make')} {feat}!", seats, roster.has_person(seats))


def standing(game: Game) -> str:
    """Where a finished hand leaves the player, in a line."""
    roster, rules, result = game.roster, game.hand.rules, game.hand.score()
    ours = rules.side_of(YOU)
    if not game.keeps_score:
        return (
            f"{roster.does(rules.sides[ours], 'score')} {number(result.points[ours])} on this deal"
        )
    if result.winner is not None:
        prize = "match" if game.match.is_over else "game"
        return f"{roster.does(rules.sides[result.winner], 'win')} the {prize}"
    place = _place(game, ours)
    if game.is_played_out:
        return f"{place} after the last deal"
    if _cause_of_ending(game.hand, roster):
        return place  # and the outlook says why the game goes on
    if not rules.hands:
        return f"{place} in the race to {rules.target}"
    if (left := rules.hands - game.hand.table.number) > 0:
        return f"{place}, with {counted(left, 'hand')} to go"
    return "A tie for the lead, so there is another hand"


def _place(game: Game, ours: Side) -> str:
    roster, sides, scores = game.roster, game.hand.rules.sides, game.hand.score().scores
    if len(set(scores)) == 1:
        return "All level"
    if not roster.is_you(YOU):  # several people are reading, so it names whoever leads
        ours = scores.index(max(scores))
    who = YOU if roster.is_you(YOU) else sides[ours]
    if lead := scores[ours] - max(score for side, score in enumerate(scores) if side != ours):
        return f"{roster.does(who, 'lead' if lead > 0 else 'trail')} by {abs(lead)}"
    return f"{roster.does(who, 'share')} the lead"


def final_score(match: Match) -> str:
    """The winner's figure against the next best, and how long it took."""
    assert match.winner is not None
    in_games = match.rules.games_to_win > 1
    others = list(match.games_won if in_games else match.hand.score().scores)
    # A Boston or two sets may leave the winner with the lower score.
    line = f"{number(others.pop(match.winner))} to {number(max(others))}" + " in games" * in_games
    return f"{line}, after {counted(len(match.hands), 'hand')}"


def outlook(game: Game) -> str:
    """Why a finished hand has decided a game or narrowly hasn't, or who is one set from losing."""
    roster, rules, result = game.roster, game.hand.rules, game.hand.score()
    if result.winner is not None or game.is_played_out or not game.keeps_score:
        return why_it_ended(game)
    if cause := _cause_of_ending(game.hand, roster):
        tie = "scores are" if len(rules.sides) == 2 else "lead is"
        return f"{cause}, but the {tie} tied, so there is another hand."
    at_risk = [side for side in result.sets if is_one_set_from_losing(rules, result.sets, side)]
    if not at_risk:
        return ""
    who = roster.does(rules.sides[at_risk[0]], "are") if len(at_risk) == 1 else "Both sides are"
    return f"{who} one set from losing."


def why_it_ended(game: Game) -> str:
    """Why the hand just finished has decided a game, or nothing if it hasn't."""
    hand, roster = game.hand, game.roster
    rules, result = hand.rules, hand.score()
    if not game.keeps_score or result.winner is None or result.ending is None:
        return ""
    is_two_sided = len(rules.sides) == 2
    best_wins = f"so the {'higher' if is_two_sided else 'highest'} score wins."
    match result.ending:
        case "boston":
            return "A Boston, all thirteen tricks, wins outright."
        case "last hand" if hand.table.number > rules.hands:
            return f"That hand broke the tie, {best_wins}"
        case "last hand":
            return f"That was the last hand, {best_wins}"
        case "two sets" if len(twice_set := _twice_set(hand)) == 1:
            return f"{_named(roster, rules, twice_set)} were set two hands running."
        case "target" if len(_at_target(hand)) == 1:
            return (
                f"{roster.name(rules.sides[result.winner])} reached the target of {rules.target}."
            )
        case "floor" if is_two_sided and len(_at_floor(hand)) == 1:
            return f"{_cause_of_ending(hand, roster)}, the losing score."
    return f"{_cause_of_ending(hand, roster)}, {best_wins}"


def _cause_of_ending(hand: Hand, roster: Roster) -> str:
    """What has happened, if anything, that gives the game to the best score."""
    rules, scores = hand.rules, hand.score().scores
    if len(_twice_set(hand)) > 1:
        return "Both sides were set twice running"
    if arrived := _at_target(hand):
        return f"{_named(roster, rules, arrived)} reached {rules.target}"
    if (fallen := _at_floor(hand)) and (floor := rules.losing_score) is not None:
        depths = {"to" if scores[side] == floor else "below" for side in fallen}
        how_far = " or ".join(sorted(depths, reverse=True))
        return f"{_named(roster, rules, fallen)} fell {how_far} {number(floor)}"
    return ""


def _twice_set(hand: Hand) -> list[Side]:
    return [side for side in hand.score().sets if hand.rules.two_sets and side in hand.table.sets]


def _at_target(hand: Hand) -> list[Side]:
    return [side for side, score in enumerate(hand.score().scores) if score >= hand.rules.target]


def _at_floor(hand: Hand) -> list[Side]:
    floor, scores = hand.rules.losing_score, hand.score().scores
    return [side for side, score in enumerate(scores) if floor is not None and score <= floor]


def _named(roster: Roster, rules: Rules, sides: Sequence[Side]) -> str:
    """`Both sides`, `Everyone`, `You, Earl and Frank`."""
    if len(sides) == len(rules.sides):
        return "Both sides" if len(sides) == 2 else "Everyone"
    return roster.name([seat for side in sides for seat in rules.sides[side]])
