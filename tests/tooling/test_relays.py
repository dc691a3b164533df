"""Which relays each kind of build lists. None of these sites is ever opened."""

import re
import socket
import sys
from argparse import Namespace

import pytest

from tooling import BuildError, commands, page
from tooling.relays import PUBLIC_RELAYS, relay_list


def admitted(index):
    return re.search(r"connect-src ([^;]*)", index.decode())[1].split()


def test_the_site_under_test_lists_no_relay(built):
    (script,) = (data for path, data in built.items() if path.endswith("/live.js"))
    assert script.endswith(b"export const relays = [];\n")
    assert admitted(built["index.html"]) == ["'self'", "blob:"]
    hosts = [url.removeprefix("wss://").encode() for url in PUBLIC_RELAYS]
    assert not [path for path, data in built.items() if any(host in data for host in hosts)]


def test_the_policy_admits_exactly_the_list():
    relays = relay_list([" WSS://One.test/", "ws://127.0.0.1:7777/Nostr", "wss://one.test"])
    assert relays == ("wss://one.test", "ws://127.0.0.1:7777/Nostr")
    assert admitted(page.index("", "", "", relays)) == ["'self'", "blob:", *relays]


@pytest.mark.parametrize(
    "url", ["https://a.test", "wss://*.test", "wss://a.test; img-src *", "wss:", ""]
)
def test_what_is_no_relays_address_is_refused(url):
    with pytest.raises(BuildError, match="not a relay’s address"):
        relay_list([url])


@pytest.fixture
def builds(monkeypatch):
    """What each command would have built, with nothing installed, written or served."""
    made = []
    monkeypatch.setattr("tooling.environment.enter", lambda _: None)
    monkeypatch.setattr("tooling.site.build", lambda *asked: made.append(asked))
    monkeypatch.setattr("spades.cli.serve.serve_until_stopped", lambda *_: 0)
    return made


def test_dist_lists_the_public_relays_unless_others_are_given(builds):
    commands.build(Namespace(relay=None))
    commands.build(Namespace(relay=["wss://own.test"]))
    commands.serve(Namespace(relay=["wss://own.test"], port=0))
    own = ("wss://own.test",)
    assert builds == [(commands.DIST, PUBLIC_RELAYS), (commands.DIST, own), (commands.SERVED, own)]


def test_serve_runs_its_own_relay_and_keeps_it_out_of_dist(builds, monkeypatch):
    def serve(folder, _port):
        ((built, (relay,)),) = builds
        assert folder == built
        assert commands.DIST not in (folder, *folder.parents)
        host, port = relay.removeprefix("ws://").split(":")
        assert host == "127.0.0.1"
        socket.create_connection((host, int(port))).close()
        return 7

    monkeypatch.setattr("spades.cli.serve.serve_until_stopped", serve)
    assert commands.serve(Namespace(relay=None, port=0)) == 7


def test_serve_starts_with_no_relay_where_nostr_sdk_cannot_be_had(builds, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "tooling.loopback_relay", None)
    assert commands.serve(Namespace(relay=None, port=0)) == 0
    assert builds == [(commands.SERVED, ())]
    assert "Live play is off" in capsys.readouterr().out
