"""Links and names, as people really paste and type them."""

import pytest

from spades.app.features.live.link import DamagedLinkError, LiveLink, find_link
from spades.engine.errors import NewerVersionError

LINK = LiveLink("0123456789abcdef" * 4, "fedcba9876543210" * 2)
URL = "https://example.org/spades/" + LINK.fragment


def test_the_format_stays_as_released():
    assert LINK.fragment == (
        "#live-1-aerukz4jvpg66ajdivtytk6n54asgrlhrgv433ybencwpcnlzxx75xf2tb3fimqq73olvgdwkqzbbznb"
    )
    assert (LINK.tag, LINK.encryption_key[:16]) == (
        "2e9b865928f6a4c021390b53f05c6ab9",
        "d85d5c348ed866b1",
    )


@pytest.mark.parametrize(
    "text",
    [
        URL,
        LINK.fragment[1:],
        URL.upper(),
        f"Come and play! {URL}. See you at 8",
        f"\ufeff“{URL}”\r\n",
        f"> {URL[:70]}\r\n> {URL[70:]}\r\n> Thanks",
        URL[:80] + "\u200b" + URL[80:],
        URL.replace("#", "%23") + "&from=chat",
        f"[{URL[:60]}…]({URL})",
    ],
)
def test_a_pasted_link_reads_like_a_clean_one(text):
    assert find_link(text) == LINK


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (URL[:-1], "damaged or cut short"),
        (URL[:-8] + " come and play", "damaged or cut short"),
        (URL[:60] + "é" + URL[61:], "damaged or cut short"),
        (URL[:60] + "77" + URL[62:], "damaged or cut short"),
        (f"{URL} {LiveLink(LINK.opener, '0' * 32).fragment}", "more than one"),
        (URL + " " * 10_000, "too long"),
    ],
)
def test_a_bad_link_is_refused_with_its_cause(text, cause):
    with pytest.raises(DamagedLinkError, match=cause):
        find_link(text)


def test_a_later_kind_of_link_asks_for_an_update():
    with pytest.raises(NewerVersionError):
        find_link(URL.replace("live-1", "live-2"))


def test_other_text_holds_no_link():
    assert find_link("https://example.org/spades/#deal-3-olive-1-") is None
