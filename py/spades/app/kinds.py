"""What each kind of game is. Code asks for a trait, and never for a kind by name."""

from typing import NamedTuple


class Kind(NamedTuple):
    id: str  # as saved
    name: str  # as it reads in a sentence
    plaque: str = ""
    is_match: bool = False  # it lies beneath every other game, and counts in the statistics
    keeps_score: bool = False  # it is dealt from a seed, hand after hand, with a running score
    earns_honors: bool = False
    is_saved: bool = True
    is_kept: bool = False  # once left, it can be taken up again
    is_dated: bool = False  # its label is a date
    has_rival_score: bool = False  # it is scored against another playing of the same cards
    plays_itself: bool = False  # the player only watches, and sees every hand
    shows_each_trick: bool = False  # a full trick stays to be read about, even with Speed off
    is_scripted: bool = False  # a lesson: every move is written out, and none is judged
    allows_help: bool = True  # Hint, Undo, Replay, Warn me, and a look at the deal
    takes_one_move: bool = False  # the table stops after the player's first
    leads_back_to: str = ""  # where leaving it leads, if not to the game beneath


MATCH = Kind("match", "the match", is_match=True, keeps_score=True, earns_honors=True)
DAILY = Kind(
    "daily",
    "the daily deal",
    "Daily deal",
    earns_honors=True,
    is_kept=True,
    is_dated=True,
    has_rival_score=True,
)
CHALLENGE = Kind("challenge", "the challenge", "Challenge", keeps_score=True, is_kept=True)
OPENED = Kind("opened", "the opened deal", "Opened deal")
PRACTICE = Kind(
    "practice", "practice", "Practice", has_rival_score=True, leads_back_to="the review"
)
WATCH = Kind(
    "watch",
    "Watch a hand",
    "The Company plays",
    is_saved=False,
    plays_itself=True,
    shows_each_trick=True,
)
LESSON = Kind(
    "lesson",
    "the lesson",
    "Lesson",
    is_saved=False,
    shows_each_trick=True,
    is_scripted=True,
)
PUZZLE = Kind(
    "puzzle",
    "the puzzle",
    "Puzzle",
    is_saved=False,
    shows_each_trick=True,
    allows_help=False,
    takes_one_move=True,
)
PLAY_OUT = WATCH._replace(name="the play-out", plaque="Play-out")

KINDS = {kind.id: kind for kind in (MATCH, DAILY, CHALLENGE, OPENED, PRACTICE, WATCH)}
