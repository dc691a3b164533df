"""The app at a simulated live table: a session, a presenter and a visit for each browser."""

from functools import partial

from games import MemoryBackend, saved, text_of
from live_tables import ONE_HAND, new_party

from spades.app.features.live.visit import Visit
from spades.app.pacing.presenter import Presenter
from spades.app.play.lineup import LINEUP, Levels, Lineup
from spades.app.play.profile import PROFILE, Profile
from spades.app.play.session import Session
from spades.app.storage.store import Store
from tooling.live.party import any_move
from tooling.live.phone import Phone

FRAME = 16  # milliseconds


class _Clock:
    def __init__(self, network):
        self._network = network
        self.cancel()

    def now(self):
        return 1000 * self._network.now

    def start(self, milliseconds, function):
        self._call = call = object()
        self._network.later(milliseconds / 1000, lambda: self._call is call and function())

    def after_paint(self, function):
        self.start(FRAME, function)

    def cancel(self):
        self._call = None


class Tab:
    """While `plays` is set, its person makes each move and leaves each summary after a second."""

    def __init__(self, party, storage):
        self.party, self.storage, self.plays = party, storage, True
        self.phones, self.shown = [], []  # `shown` has each whole picture, with its time
        self.session = Session(Store(storage))
        self.clock = _Clock(party.network)
        self.presenter = Presenter(self.session, self.clock, lambda *_: None)
        self.presenter.bot_failed.connect(_raise)
        self.presenter.thought_failed.connect(_raise)
        self.presenter.drawn.connect(self._drawn)
        self.visit = Visit(self.session, Store(storage), self._connect)
        self.session.load()

    @property
    def snapshot(self):
        return self.visit.snapshot

    @property
    def picture(self):
        return self.presenter.picture

    @property
    def phase(self):
        return self.picture.phase

    @property
    def cards_played(self):
        return len(self.picture.game.hand.table.plays)

    def close(self):
        self.plays = False
        self.clock.cancel()
        for phone in self.phones:
            phone.close()
            phone.wake(0, lambda: None)

    def reloaded(self):
        self.close()
        tab = Tab(self.party, self.storage)
        tab.visit.come_back()
        return tab

    def act(self):
        if self.phase == "summary":
            self.session.leave_summary()
        elif self.phase not in ("wait", "lobby", "over", "start"):
            self.session.make_move(any_move(self.party.rng, self.picture.game.hand.view(0)))

    def _connect(self, then):
        self.phones.append(Phone(self.party.network, self.party.crypto, ""))
        self.party.network.later(0, partial(then, self.phones[-1].services))

    def _drawn(self, picture):
        self.shown.append((self.party.network.now, picture))
        if self.visit.game and picture.phase != "wait" and not picture.game.mode.is_ready:
            self.party.network.later(1, partial(self._act_on, picture.game))

    def _act_on(self, game):
        if self.plays and self.visit.game and self.picture.game.match == game.match:
            self.act()


def _raise(error):
    raise error


def new_tab(party, name, rules=ONE_HAND, game=None, **settings):
    choices = {PROFILE: Profile(name, "bob"), LINEUP: Lineup(rules, Levels("easy", "easy"))}
    texts = {stored.key: text_of(stored, value) for stored, value in choices.items()}
    return Tab(party, MemoryBackend(saved(game, **settings) | texts))


def until(tabs, condition, seconds=900):
    is_met = tabs[0].party.network.run(seconds, condition)
    assert is_met, [(tab.phase, tab.snapshot and tab.snapshot.waits) for tab in tabs]


def until_phase(tabs, phase):
    until(tabs, lambda: all(tab.phase == phase for tab in tabs))


def knock(opener, name, **options):
    guest = new_tab(opener.party, name, **options)
    guest.visit.join(opener.snapshot.link)
    return guest


def in_lobby(*names, rules=ONE_HAND, seed=0, **options):
    opener = new_tab(new_party(seed), names[0], rules, **options)
    opener.visit.open()
    return [_seated(opener), *(_seated(knock(opener, name, **options)) for name in names[1:])]


def _seated(tab):
    until([tab], lambda: tab.snapshot and tab.snapshot.phase == "lobby")
    return tab


def at_table(*names, cards_played=0, **options):
    tabs = in_lobby(*names, **options)
    tabs[0].visit.table.start()
    until(tabs, lambda: all(t.phase != "lobby" and t.cards_played >= cards_played for t in tabs))
    return tabs
