"""The guide's figures against the engine, and its credits against what the site carries."""

import json
import re

import pytest
from games import FRANK

from spades.app.play.roster import YOU
from spades.app.words import signed
from spades.bots.names import COMPANY
from spades.engine.cards import PACK, SPADES
from spades.engine.hand import Deal, Hand, check_deal
from spades.engine.legality import legal_bids
from spades.engine.moves import Bid, Play, bid_name
from spades.engine.options import OPTION_TABLE
from spades.engine.pack import Pack
from spades.engine.ready_made import READY_MADE
from spades.engine.rules import Rules
from spades.engine.scoring import score_side
from spades.engine.seats import SEATS
from spades.engine.table import Table, winning_play
from spades.engine.variations import VARIATIONS
from tooling import NODE_MODULES, BuildError, bundle, fonts, guide, live_script
from tooling.licenses import inside_pyscript, licenses

TERMS = (
    "bag, bid, blind nil, blind six, board, book, boston, bot, breaking spades, contract, "
    "counting cards, cut, dealer, doubleton, follow suit, high deuce, joker, lead, nil, "
    "overtrick, partner, possible, renege, set, short suit, singleton, table, ten for 200, tram, "
    "trick, trump, void"
)


def source(name):
    return (guide.SOURCE / f"{name}.md").read_text(encoding="utf-8")


def table(text, heading):
    """The rows of the table whose first column has this heading, by their first cell."""
    lines = text[text.index(f"| {heading} |") :].partition("\n\n")[0].splitlines()[2:]
    rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in lines)
    return {first: rest for first, *rest in rows}


def cards(text):
    return tuple(sorted(map(guide.read_card, text.split())))


def test_the_worked_hand_is_legal_and_its_figures_are_the_engines():
    text = source("how-to-play").partition("## A worked hand")[2]
    dealt = re.findall(r"(?m)^\w+ bids? (\w+): (.+)$", text)
    deal = Deal(FRANK, tuple(cards(held) for _, held in dealt), (0, 0), (0, 0))
    check_deal(Rules(), deal)
    hand = Hand.start(Rules(), deal).after_all(Bid(int(b.replace("nil", "0"))) for b, _ in dealt)

    tricks = table(text, "Trick")
    won = tricks.pop("Won")
    for row in tricks.values():
        for _ in SEATS:
            hand = hand.after(Play(guide.read_card(row[hand.turn].strip("*`"))))
        winner, _ = winning_play(hand.rules, hand.table.last_trick)
        assert [cell.startswith("**") for cell in row] == [seat == winner for seat in SEATS]
    assert won == list(map(str, hand.table.won))

    sides = hand.score().sides

    def points(kind):
        return ["".join(signed(x.points) for x in side.lines if x.kind == kind) for side in sides]

    assert table(text, "Score") == {
        "Contract": points("made"),
        "Tricks over": points("overtricks"),
        "Nil": points("nil made"),
        "This hand": [signed(side.points) for side in sides],
        "Bags to carry": [str(side.bags) for side in sides],
    }


def test_the_scoring_table_is_the_engines():
    rules = Rules()
    rows = table(source("how-to-play"), "What happened")
    assert {name: points for name, (points, _) in rows.items()} == {
        "Contract made, for each trick bid": signed(rules.trick_points),
        "Each trick over the contract": signed(rules.overtrick_points),
        "Contract set, for each trick bid": signed(-rules.trick_points),
        "Nil made": signed(rules.nil_points),
        "Nil broken": signed(-rules.nil_points),
        "Each trick that a nil bidder takes": signed(rules.nil_trick_points),
        "Every ten bags": signed(rules.bag_limit_points),
    }


def test_every_variation_is_described_with_the_bids_that_it_allows():
    text = source("variations")
    assert all(variant.title in text for variant in VARIATIONS.values())
    held = cards(re.search(r"five hearts: (.+)", text)[1])
    for title, (_, offered) in table(text, "Game").items():
        start = Table(Rules(variation=title.lower()), FRANK, (0, 0), (0, 0))
        assert set(re.split(", | or ", offered)) == set(map(bid_name, legal_bids(start, YOU, held)))


def test_every_option_and_ready_made_table_is_explained_under_its_name_on_screen():
    text = source("house-rules")
    explained = {*re.findall(r"\*\*([^*]+?)\.?\*\*", text)}
    missing = {name for name, option in OPTION_TABLE.items() if option.title not in explained}
    assert missing == {"variation", "cutthroat"}  # they have a page of their own
    assert [*table(text, "Table")] == [ready.title for ready in READY_MADE.values()]


@pytest.mark.parametrize("pack", [pack for pack in Pack if pack.above_the_ace])
def test_each_pack_is_shown_from_the_top_with_the_cards_that_it_leaves_out(pack):
    caption, shown = re.search(rf"```cards {pack}\n(.+): (.+)", source("house-rules")).groups()
    assert caption.startswith(OPTION_TABLE["pack"].labels[pack] + ",")
    top = pack.suits[SPADES][::-1][: len(pack.above_the_ace) + 2]
    assert tuple(guide.read_card(code, pack) for code in shown.split()) == top
    assert {*map(guide.read_card, re.findall("2[♠♥♦♣]", caption))} == {*PACK} - {*pack.cards}
    assert pack.lowest_club == guide.read_card("3♣")


def test_whoever_is_shown_winning_a_trick_does_win_it():
    text = source("how-to-play") + source("house-rules")
    tricks = re.findall(r"```cards ?(.*)\n((?:.+: \S+\n){4})```", text)
    assert len(tricks) == 3
    for name, block in tricks:
        rules, lines = Rules(pack=Pack(name or "standard")), block.splitlines()
        trick = [
            (
                [name.text for name in COMPANY].index(words[0].strip(":")),
                guide.read_card(words[-1], rules.pack),
            )
            for words in map(str.split, lines)
        ]
        winner = winning_play(rules, trick)
        assert [" win" in line for line in lines] == [played == winner for played in trick]


def test_the_kitchen_tables_scores_are_the_engines():
    rules = READY_MADE["kitchen-table"].rules
    for story, (books, points) in table(source("house-rules"), "At the Kitchen table").items():
        is_blind = story.startswith("Blind six")
        contract = re.match(r"Bid (\d+)", story)
        bid = 3 if is_blind else contract and int(contract[1]) - 3
        bids = (bid, None, bid and 3, None)
        side = score_side(rules, rules.sides[0], bids, (int(books), 0, 0, 0), 0, 0, is_blind)
        assert signed(side.points) == points, story


def test_the_glossary_has_its_terms_in_order():
    assert ", ".join(re.findall(r"(?m)^\*\*(.+?)\.\*\*", source("glossary"))).lower() == TERMS


def test_every_page_is_in_the_contents_and_has_no_card_left_as_text():
    chapters = json.loads(guide.pages()["guide.json"])
    assert {*chapters, "README"} == {path.stem for path in guide.SOURCE.glob("*.md")}
    for name, chapter in chapters.items():
        assert source(name).startswith(f"# {chapter['title']}\n")
        assert not re.search("[♠♥♦♣]", chapter["html"])


@pytest.mark.parametrize(
    ("markdown", "complaint"),
    [
        ("[a](nowhere.md)", "nowhere.md"),
        ("```cards\nA pair: A♠ 1♠\n```", "1♠"),
        ("```cards\nA joker: Big\n```", "the standard pack doesn’t have"),
        ("```cards pinochle\nAn ace: A♠\n```", "pinochle"),
    ],
)
def test_a_slip_in_the_guide_stops_the_build(markdown, complaint):
    with pytest.raises(BuildError, match=complaint):
        guide.render(f"# Title\n\n{markdown}")


def test_whatever_is_shipped_is_credited_under_its_license_with_its_notice():
    credits, notices = source("credits"), licenses()["licenses.txt"].decode().lower()
    entries = re.split(r"\n(?=[-|\n])", credits.lower().replace(" 2.0", "-2.0"))
    packages = [*inside_pyscript(), "pyodide", *(f"@fontsource/{font}" for font in fonts.FONTS)]
    for package in (*packages, *live_script.packages()):
        name = package.removeprefix("@fontsource/")
        declared = json.loads((NODE_MODULES / package / "package.json").read_bytes())["license"]
        wanted = declared.lower().replace("ofl-", "ofl ")
        assert any(name in entry and wanted in entry for entry in entries), package
        assert name in notices
    for name in (*bundle.LIBRARIES, "micropip", "cpython", "pyscript"):
        assert name in credits.lower()
        assert name in notices
