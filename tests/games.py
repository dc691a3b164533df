"""Seeded games in known positions, and the saves that put them on the page."""

from dataclasses import dataclass
from functools import cache

from spades.app.play.game import Game
from spades.app.play.lineup import Levels
from spades.app.play.mode import Mode
from spades.app.play.roster import Roster
from spades.app.play.session import MATCH, SIDE_GAMES
from spades.app.play.settings import SETTINGS, Settings
from spades.app.storage.store import wrap
from spades.bots import choose
from spades.engine.match import Match
from spades.engine.moves import BLIND, Bid
from spades.engine.rules import Rules
from spades.engine.variations import VARIATIONS

EARL, DOTTIE, FRANK = 1, 2, 3
COMPANY_ROSTER = Roster.solo(Rules(), Levels())
EVERY_GAME = [{"variation": name} for name in VARIATIONS]
EVERY_GAME += [{"cutthroat": True}, {"house": "safe-harbor"}]


def new_game(seed=0, levels=("standard", "standard"), **options):
    rules = Rules.from_options(options)
    return Game(Match.start(rules, f"{seed:064x}"), Roster.solo(rules, Levels(*levels)))


def play_on(game):
    """The game one step on, with Standard in every seat and TRAM off."""
    if game.phase == "summary":
        return game.continued()
    return game.after(choose("standard", game.hand.view(game.hand.turn)))


@cache
def _positions_so_far(first):
    return [first]


def _positions(first):
    """Every position of a match. Many tests search the same ones, so they are played only once."""
    known = _positions_so_far(first)
    for game in known:
        yield game
        if game is known[-1] and game.phase != "over":
            known.append(play_on(game))


def find_game(is_wanted, **options):
    """The first position, in matches from seed 0 up, that `is_wanted`."""
    for seed in range(60):
        for game in _positions(new_game(seed, **options)):
            if is_wanted(game):
                return game
    raise AssertionError("no such position was reached")


def at_phase(phase, **options):
    return find_game(lambda game: game.phase == phase, **options)


def at_exchange(blind_seat):
    """The player's turn to pass, once this seat of their side has gone blind."""
    game = find_game(lambda game: game.hand.due == (blind_seat, "blind"), blind_nil=True)
    game = game.after(Bid(BLIND))
    while game.phase != "pass":
        game = play_on(game)
    return game


@dataclass(frozen=True)
class Saved(Mode):
    id = name = "saved test game"


@dataclass(frozen=True)
class Unsaved(Mode):
    id = name = "unsaved test game"
    saving = "never"


@dataclass(frozen=True)
class Held(Unsaved):
    id = name = "held test game"

    def is_held(self, game):
        return True


def side_game(deal, mode):
    return Game(Match.single(Rules(), deal), COMPANY_ROSTER, mode)


def text_of(stored, value):
    return wrap(stored.write(value))


def saved(game=None, **settings):
    """What localStorage holds, by key, with this game in progress and these settings."""
    storage = {SETTINGS.key: text_of(SETTINGS, Settings(**settings))}
    if game and game.is_solo_match:
        return storage | {MATCH.key: text_of(MATCH, game)}
    return storage | ({SIDE_GAMES.key: text_of(SIDE_GAMES, (game,))} if game else {})


class MemoryBackend(dict):
    """Storage that a test can see and fill."""

    def put(self, key, text):
        if text is None:
            self.pop(key, None)
        else:
            self[key] = text

    def names(self):
        return list(self)
