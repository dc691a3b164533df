"""The mined puzzles, as a file with a line for each. A position is read only when it is opened.

Tabs part a line's fields: id, theme, difficulty, the deal's link, the moves so far, the best move,
and then for each loss `MOVE,MOVE POINTS CHANCE EVIDENCE`.
"""

from typing import NamedTuple

from spades.app.deals.link import deal_link, find_link
from spades.app.deals.shared import SharedDeal
from spades.app.lineup import Levels
from spades.app.puzzles.puzzle import Loss, Puzzle
from spades.engine.hand import Hand
from spades.engine.moves import Move, move_code, parse_move

LIBRARY_FILE = "puzzles.txt"


class Entry(NamedTuple):
    id: str
    theme: str
    difficulty: int
    text: str  # the rest of its line

    @classmethod
    def of(cls, puzzle: Puzzle, theme: str, difficulty: int) -> "Entry":
        position = puzzle.position
        alike: dict[Loss, list[str]] = {}
        for move, loss in puzzle.losses.items():
            alike.setdefault(loss, []).append(move_code(move))
        fields = (
            deal_link("", SharedDeal(position.rules, Levels(), position.deal)),
            position.moves_text,
            move_code(puzzle.best),
            *(" ".join((",".join(codes), *map(str, loss))) for loss, codes in alike.items()),
        )
        return cls(puzzle.id, theme, difficulty, "\t".join(fields))

    def puzzle(self) -> Puzzle:
        link, moves, best, *wrong = self.text.split("\t")
        shared = find_link(link)
        assert shared is not None
        losses: dict[Move, Loss] = {}
        for field in wrong:
            codes, points, chance, evidence = field.split(" ", 3)
            loss = Loss(int(points), int(chance), evidence)
            losses |= dict.fromkeys(map(parse_move, codes.split(",")), loss)
        position = Hand.start(shared.rules, shared.deal).after_all(map(parse_move, moves.split()))
        return Puzzle(position, parse_move(best), losses)


Library = tuple[Entry, ...]


def library_text(library: Library) -> str:
    return "".join("\t".join(map(str, entry)) + "\n" for entry in library)


def read_library(text: str) -> Library:
    lines = (line.split("\t", 3) for line in text.splitlines())
    return tuple(Entry(name, theme, int(grade), rest) for name, theme, grade, rest in lines)
