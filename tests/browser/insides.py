"""All that the browser tests know of the game's insides: its storage, and how it reads that."""

from games import saved

from spades.app.play.session import MATCH, SIDE_GAMES
from spades.app.storage.store import read_text
from tooling.driver import run_python

PREFIX = "spades:/spades/:"
# The stored values that hold the games in progress.
GAME_NAMES = ("match", "asides")

# Gives the page `readStorage()`, on which the running game takes up what is stored, as at a launch.
_EXPOSE_READ_STORAGE = """
def expose():
    import gc, js
    from pyodide.ffi import create_proxy
    from spades.app.play.session import Session

    (session,) = (found for found in gc.get_objects() if type(found) is Session)
    js.readStorage = create_proxy(lambda: session.load())

expose()
"""


def expose_read_storage(page):
    if not page.evaluate("'readStorage' in window"):
        run_python(page, _EXPOSE_READ_STORAGE)


def storage_for(game=None, **settings):
    """What storage holds, by key, with these settings and this game in progress."""
    return saved(game, **settings)


def game_in(texts):
    """The game on the table, given the stored text of each of `GAME_NAMES`."""
    match, side_games = texts
    if side_games:
        return read_text(SIDE_GAMES, side_games)[-1]
    return match and read_text(MATCH, match)
