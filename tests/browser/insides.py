"""All that the browser tests know of the game's insides: its storage, and how it reads that."""

from games import saved

from spades.app.play.game import game_record, read_game
from spades.app.storage.store import unwrap, wrap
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
    """What storage holds, by name, with these settings and a match or a single hand in progress."""
    if game and not game.is_solo_match:
        return saved(None, **settings) | {"asides": wrap([game_record(game)])}
    return saved(game, **settings)


def game_in(texts):
    """The game on the table, given the stored text of each of `GAME_NAMES`."""
    match, asides = (text and unwrap(text) for text in texts)
    record = asides[-1] if asides else match
    return record and read_game(record)
