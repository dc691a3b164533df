import json
import re
import unicodedata
from pathlib import Path
from random import Random

import pytest
from games import at_exchange, find_game, new_game, play_on
from keeping import SAVES
from mangling import PASTINGS, damaged_text
from tables import every_rules, pairwise_rules

from spades.app.features.deals.details import deal_details, has_details
from spades.app.features.deals.finding_hands import find_hands
from spades.app.features.deals.link import deal_link, find_link
from spades.app.features.deals.link_code import known_tags, link_to
from spades.app.features.deals.reading import find_deal
from spades.app.features.deals.shared import SharedDeal
from spades.app.play.lineup import Levels
from spades.app.play.roster import Roster
from spades.app.play.typed_names import plain_name
from spades.bots import LEVELS
from spades.engine.cards import BIG_JOKER, LITTLE_JOKER, parse_cards
from spades.engine.errors import NewerVersionError, SpadesError
from spades.engine.hand import Deal
from spades.engine.match import Match
from spades.engine.moves import parse_move
from spades.engine.ready_made import READY_MADE
from spades.engine.rules import OPTIONS, Rules
from spades.engine.shuffle import shuffled_hands

CASES = Path(__file__).parents[1] / "cases"
SITE = "https://example.org/spades/"
# Published in format 1, so every later version must read them.
HANDS = "AKT4.A9.KJ752.T2 J9863.T72.QT3.97 Q52.865.A94.AQ65 7.KQJ43.86.KJ843"
LINK = SITE + "#deal-1-xmo26ii3gjb7jgxueroymaqlacip7wyaaaaaabadaaapyt23"
TEXT = f"""\
Spades deal, format 1
Rules: Standard game, to 500, bag penalty on, blind nil off, cutthroat off, Standard house
Levels: opponents Standard, partner Standard
Seats: You (South), Earl (West), Dottie (North), Frank (East)
Dealer: Frank (East)
Score: You and Dottie 144, Earl and Frank -37
Bags: You and Dottie 4, Earl and Frank 3
[Deal "S:{HANDS}"]
Bids: You 5, Earl 2, Dottie 3, Frank 2
Plays:
1. You AH, Earl 2H, Dottie 5H, Frank 3H
2. You KD, Earl 3D
Link: {LINK}
"""
CARDS = (
    "AS KS TS 4S AH 9H KD JD 7D 5D 2D TC 2C",
    "JS 9S 8S 6S 3S TH 7H 2H QD TD 3D 9C 7C",
    "QS 5S 2S 8H 6H 5H AD 9D 4D AC QC 6C 5C",
    "7S KH QH JH 4H 3H 8D 6D KC JC 8C 4C 3C",
)
SHARED = SharedDeal(Rules(), Levels(), Deal(3, tuple(map(parse_cards, CARDS)), (144, -37), (4, 3)))


def without_link(text):
    return text.partition("Link:")[0]


def any_deal(random, rules):
    hands = shuffled_hands(str(random.random()), 1, rules.pack)
    if random.random() < 0.3:  # long suits and voids
        pack = sorted(rules.pack.cards, key=lambda card: card + random.gauss(0, 3))
        hands = tuple(tuple(sorted(pack[seat * 13 :][:13])) for seat in random.sample(range(4), 4))
    scores = tuple(random.randint(-199, 499) for _ in rules.sides)
    bags = tuple(random.randrange(rules.bag_limit) for _ in scores)
    sets = random.choice(((), (0,), (1,), (0, 1)))
    deal = Deal(random.randrange(4), hands, scores, bags, random.randint(1, 30), sets).under(rules)
    return SharedDeal(rules, Roster.solo(rules, Levels(*random.choices(LEVELS, k=2))).levels, deal)


def test_the_newest_format_is_written_and_the_first_is_read():
    game = SHARED.opened()
    for code in ("5", "2", "3", "2", "AH", "2H", "5H", "3H", "KD", "3D"):
        game = game.after(parse_move(code))
    text, link = deal_details(game, SITE).split("Link: ")
    assert text == without_link(TEXT).replace("format 1", "format 2")
    assert link.startswith(f"{SITE}#deal-2-") and find_link(link) == SHARED
    assert find_deal(TEXT) == find_deal(without_link(TEXT)) == find_deal(LINK) == SHARED


def test_text_and_links_from_a_released_version_open_whole():
    """The released game wrote this file. Never regenerate it."""
    lines = (SAVES / "deals.jsonl").read_text(encoding="utf-8").splitlines()
    cases = list(map(json.loads, lines))
    assert {case["format"] for case in cases} == {1, 2}
    for case in cases:
        scores, bags, sets = (tuple(case[name]) for name in ("scores", "bags", "sets"))
        hands = tuple(map(parse_cards, case["hands"]))
        deal = Deal(case["dealer"], hands, scores, bags, case["number"], sets)
        shared = SharedDeal(Rules(**case["rules"]), Levels(*case["levels"]), deal)
        text, link = case["text"].split("Link: ")
        assert find_deal(case["text"]) == find_deal(text) == find_deal(link) == shared


def test_every_set_of_rules_survives_as_text_and_as_a_link():
    random = Random(1)
    for rules in (*every_rules(), *pairwise_rules()):
        shared = any_deal(random, rules)
        assert find_deal(without_link(deal_details(shared.opened(), SITE))) == shared
        assert find_link(deal_link(SITE, shared)) == shared


@pytest.mark.parametrize("pasting", PASTINGS)
def test_text_and_links_read_as_people_paste_them(pasting):
    random, paste = Random(pasting), PASTINGS[pasting]
    for rules in random.sample(list(every_rules()), 6) + random.sample(pairwise_rules(), 6):
        shared = any_deal(random, rules)
        text = deal_details(shared.opened(), SITE)
        for form in (text, without_link(text), deal_link(SITE, shared)):
            assert find_deal(paste(form)) == shared, paste(form)


def with_symbols(template, between):
    def hand(text):
        pairs = zip("♠♥♦♣", text.split("."), strict=True)
        return between.join(template(suit, ranks) for suit, ranks in pairs)

    return [hand(text).replace("T", "10") for text in HANDS.split()]


@pytest.mark.parametrize(
    "hands",
    [
        HANDS.replace("T", "10").split(),
        with_symbols(lambda suit, ranks: suit + ranks, "."),
        with_symbols(lambda suit, ranks: f"{suit}\ufe0f {' '.join(ranks)}", " "),
        with_symbols(lambda suit, ranks: " ".join(rank + suit for rank in ranks), " "),
    ],
)
def test_suit_symbols_and_tens(hands):
    assert find_deal(without_link(TEXT).replace(HANDS, " ".join(hands))) == SHARED
    from_north = find_deal(f"Try this\nN:{' '.join(hands[2:] + hands[:2])}\nThanks")
    assert from_north.deal == Deal(2, SHARED.deal.hands, (0, 0), (0, 0))


def test_a_hand_to_a_line():
    hands = with_symbols(lambda suit, ranks: suit + ranks, " ")
    lines = map("{}: {}".format, ("You", "West", "Dottie", "E"), hands)
    deal = find_deal("Dealer: Earl\n" + "\n".join(lines)).deal
    assert (deal.dealer, deal.hands) == (1, SHARED.deal.hands)


def pasted(name):
    return (CASES / f"pasted/{name}.txt").read_text(encoding="utf-8")


def by_seat(hands):
    return "\n".join(map("{}: {}".format, ("You", "Earl", "Dottie", "Frank"), hands))


SUIT_FIRST = with_symbols(lambda suit, ranks: suit + ranks, " ")
RANK_FIRST = with_symbols(lambda suit, ranks: " ".join(rank + suit for rank in ranks), " ")
SPACED = with_symbols(lambda suit, ranks: f"{suit} {' '.join(ranks)}", " ")
CHAT = (
    *"?!.,;:)]”'…🙂",
    *("...", ").", ". A tough one", "—what now?", ".Thoughts?", " - a tough one", ", 4 to make"),
    *("\nA tough one", "\n10 tricks?", "\n4♠ is my bid", "\n♠ are trumps", "\nAt last", "\nAl"),
    "\nDottie: A♠ is the lead",
)


@pytest.mark.parametrize(
    "hands",
    [
        f"S:{HANDS}",
        f"S:{HANDS.replace(' ', ', ')}",
        *(f"S:{' '.join(hands)}" for hands in (SUIT_FIRST, RANK_FIRST, SPACED)),
        *map(by_seat, (SUIT_FIRST, RANK_FIRST, SPACED)),
    ],
)
def test_punctuation_and_chat_after_the_last_hand_are_not_cards(hands):
    for chat in CHAT:
        assert find_deal(f"Try ({hands}{chat}").deal.hands == SHARED.deal.hands, chat


def test_a_last_hand_that_ends_in_voids_may_end_a_sentence():
    suits = "S:...AKQJT98765432 ..AKQJT98765432. .AKQJT98765432.. AKQJT98765432..."
    for chat in CHAT:
        assert find_deal(suits + chat) == find_deal(suits), chat


@pytest.mark.parametrize("hands", [f"S:{HANDS}", by_seat(SUIT_FIRST)])
def test_chat_never_makes_up_for_a_missing_card(hands):
    with pytest.raises(SpadesError, match=r"Frank’s hand \(East\) has 12 cards"):
        find_deal(hands.removesuffix("3") + "\nA tough one")


@pytest.mark.parametrize("name", ["hands-in-a-question", "hands-in-brackets", "seats-then-chat"])
def test_hands_in_a_sentence(name):
    for pasting, paste in PASTINGS.items():
        if "folded" not in pasting:  # which may cut a seat's name in two
            assert find_deal(paste(pasted(name))).deal.hands == SHARED.deal.hands, pasting


def test_jokers_in_a_fifth_field():
    text = pasted("jokers-in-a-fifth-field")
    shared = find_deal(text)
    assert (shared.rules.pack, shared.deal.dealer) == ("joker-deuce-deuce", 3)
    assert {BIG_JOKER, LITTLE_JOKER} <= set(shared.deal.hands[3])
    for pasting, paste in PASTINGS.items():
        assert find_deal(paste(text)).deal.hands == shared.deal.hands, pasting
    ours = "S:BA97.K643.K4.986 875.JT.JT97.KJT7 LKQT9.AQ.Q863.AQ J6432.9875.A52.5"
    theirs = "S:A97.K643.K4.986.H 875.JT.JT97.KJT7{0} KQT9.AQ.Q863.AQ.L J6432.9875.A52.5{0}"
    for empty_field in "", ".":
        hands = find_hands(theirs.format(empty_field).lower() + "?").hands
        assert hands == find_hands(ours.lower()).hands


def test_a_long_run_of_accents_is_never_normalized_whole(monkeypatch):
    """That takes quadratic time."""
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, text: lengths.append(len(text)) or normalize(form, text),
    )
    accents = "a" + "\u0301" * 500 + "\u0316" * 500
    assert find_deal(f"{accents}\n{LINK}") == SHARED
    with pytest.raises(SpadesError, match="this has 1001"):
        plain_name(accents, 40)
    assert plain_name("e\u0301" * 40, 40) == "é" * 40
    assert max(lengths) == 80


def test_bare_pbn_and_a_bridge_programs_tags():
    assert find_deal(f"S:{HANDS}\nA nice one").deal.hands == SHARED.deal.hands
    deal = find_deal(f'[Event "Club"]\n[Dealer "W"]\n[Deal "S:{HANDS}"]').deal
    assert (deal.dealer, deal.hands) == (1, SHARED.deal.hands)


@pytest.mark.parametrize(
    ("name", "dealer", "scores", "bags"),
    [
        ("pbn-with-score", 2, (0, 0), (0, 0)),
        ("pbn-score-misread", 0, (0, 0), (0, 0)),
        ("chat-above-deal", 0, (0, 0), (0, 0)),
        ("deal-as-bullets", 1, (175, 134), (5, 4)),
    ],
)
def test_what_players_really_pasted(name, dealer, scores, bags):
    deal = find_deal(pasted(name)).deal
    assert (deal.dealer, deal.scores, deal.bags) == (dealer, scores, bags)


@pytest.mark.parametrize(
    "theirs",
    [
        '[Dealer "?"]',
        '[Dealer ""]\n[Scoring "IMP"]\n[Score "EW -100"]\n[Bags "3 4"]\n[Rules "WBF 2017"]',
        '[Event "Rules: Whiz game"]\n[North "Dealer: Earl"]',
        f'[OriginalDeal "N:{HANDS}"]',
        "{ Score: 620, 100 }\n% Levels: club",
        "Rules: no table talk. Dealer: asleep. Bags: 2, 3",
    ],
)
def test_other_peoples_lines_are_not_ours(theirs):
    plain = SHARED._replace(deal=Deal(0, SHARED.deal.hands, (0, 0), (0, 0)))
    tag = f'[Deal "S:{HANDS}"]'
    assert find_deal(f"{theirs}\n{tag}") == find_deal(f"{tag}\n{theirs}") == plain
    assert find_deal(f"{theirs}\n{without_link(TEXT)}\n{theirs}") == SHARED


@pytest.mark.parametrize("between", ["\n", " ", "\nHere it is!\n"])
def test_a_rules_line_just_before_the_hands(between):
    shared = find_deal(f'Rules: Whiz game, to 300{between}[Deal "S:{HANDS}"]')
    assert shared.rules == Rules(variation="whiz", target=300)


def test_chat_between_our_lines_changes_no_figure():
    text = without_link(TEXT).replace("-37\n", "-37\n2 good! Final score: 512 to 340\n")
    assert find_deal(text) == SHARED


def test_jokers_alone_name_their_pack_or_ask_for_it():
    def tag(pack):
        text = deal_details(new_game(pack=pack), SITE)
        return re.search(r'"(S:.*)"', text)[1]

    assert find_deal(tag("joker-deuce-deuce")).rules == Rules(pack="joker-deuce-deuce")
    with pytest.raises(SpadesError, match="“Rules: pack jokers” or “Rules: pack joker-deuce”"):
        find_deal(tag("jokers"))
    assert find_deal(f"Rules: pack joker-deuce\n{tag('jokers')}").rules.pack == "joker-deuce"


def test_format_2_is_written_and_read():
    text = (CASES / "pasted/format-2.txt").read_text(encoding="utf-8")
    rules = READY_MADE["kitchen-table"].rules
    deal = Deal(1, shuffled_hands("seed", 1, rules.pack), (40, 200), (1, 0), 4, (0,))
    shared = SharedDeal(rules, Levels("expert", "easy"), deal)
    assert deal_details(shared.opened().after(parse_move("six")), SITE) == text
    assert find_deal(without_link(text)) == find_deal(text.partition("Link:")[2]) == shared
    with pytest.raises(NewerVersionError, match="wild sevens on"):
        find_deal(without_link(text).replace("board on", "wild sevens on"))
    with pytest.raises(SpadesError, match="'bord on' is not a rule"):
        find_deal(text.replace("board on", "bord on"))
    with pytest.raises(SpadesError, match="“Hand number:” is missing"):
        find_deal(without_link(text).replace("Hand number: 4\n", ""))


def test_no_two_choices_share_a_tag_and_an_unknown_one_needs_a_newer_version():
    assert len(known_tags()) == sum(map(len, OPTIONS.values())) + 2 * len(LEVELS)
    with pytest.raises(NewerVersionError):
        find_link(link_to(SITE, "deal", 2, bytes([1, *[0] * 37, 1, 2, 3])))


def test_a_link_fills_in_for_lost_lines_but_never_overrules_the_text():
    assert find_deal(TEXT[TEXT.index("[Deal") :]) == SHARED
    assert find_deal(TEXT[TEXT.index("Plays") :]) == SHARED
    assert find_deal(TEXT.replace("144", "145")).deal.scores == (145, -37)
    assert find_deal(f"https://example.org/out?to={LINK.replace('#', '%23')}&x=1") == SHARED


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TEXT.replace(".T2 ", ".T7 "), "The 7 of clubs appears twice."),
        (TEXT.replace(".97 ", ".9 "), "Earl’s hand (West) has 12 cards, not 13."),
        (TEXT.replace("AKT4", "AKX4"), "'X' is not a rank, in the spades 'AKX4'."),
        (TEXT.replace(" 7.KQJ43.86.KJ843", ""), "four hands, and this has 3"),
        (TEXT.replace("Q52.", "Q52"), "needs its four suits"),
        (TEXT.replace("Dealer: Frank (East)", "Dealer: Bob"), "The dealer can’t be 'bob'"),
        (without_link(TEXT).replace("Dealer:", ""), "The line “Dealer:” is missing."),
        (TEXT.replace("Standard game", "Bridge game"), "'bridge game' is not a rule"),
        (TEXT.replace("to 500", "to 425"), "target can’t be 425"),
        (TEXT.replace("partner Standard", "partner Wizard"), "'wizard' is not a level"),
        (TEXT.replace("cutthroat off", "cutthroat on"), "needs 4 scores"),
        (TEXT.replace("Frank 3\n", "Frank 12\n"), "from 0 to 9 bags"),
        (TEXT.replace("144", "9" * 90), "A score must be between"),
        (TEXT.replace("format 1", "format 3"), "newer version"),
        (TEXT + TEXT.replace("144", "0"), "more than one deal"),
        (LINK[:-5], "cut short"),
        (LINK.replace("xmo", "xma"), "The link is damaged"),
        (LINK.replace("deal-1", "deal-3"), "newer version"),
        (TEXT + "x" * 102_400, "over 100 KB"),
        (TEXT + "♠" * 35_000, "over 100 KB"),
    ],
    ids=lambda value: value[:24],
)
def test_what_is_wrong_is_named(text, message):
    with pytest.raises(SpadesError, match=re.escape(message)):
        find_deal(text)


def test_other_text_holds_no_deal():
    assert [find_deal(text) for text in (" \n", "Hello there", "#live-1-abc")] == [None] * 3


def test_details_are_offered_only_where_they_are_true():
    game = find_game(lambda game: game.phase == "summary", bidding="sides")
    assert has_details(game.seen())
    assert not has_details(game._replace(viewer=2).seen())  # the last word is now the partner's
    assert not has_details(find_game(lambda game: game.phase == "blind", house="safe-harbor"))


def test_details_hold_every_move_and_no_seed():
    game = at_exchange(0)
    while game.phase != "summary":
        game = play_on(game)
    text = deal_details(game, SITE)
    assert "You blind nil" in text
    assert text.count("Passed: ") == 2
    assert len(re.findall(r"^\d+\. (?:\w+ \w\w(?:, |$)){4}", text, re.MULTILINE)) == 13
    single = SharedDeal.of(game).opened()._replace(match=Match(None, (game.hand,)))
    assert text == deal_details(single, SITE)
    assert find_deal(text).opened().hand == game.hand.rewound(0)

    named = find_game(lambda game: game.phase == "play", variation="naughty-whiz")
    assert "Suit named: " in deal_details(named, SITE)
    assert "Bids: none yet" in deal_details(new_game(), SITE)


def test_fuzzed_text_is_a_playable_deal_or_a_clear_refusal():
    random, outcomes = Random(2), []
    for _ in range(2500):
        text = damaged_text(random, random.choice((TEXT, without_link(TEXT), f"S:{HANDS}")))
        try:
            shared = find_deal(text)
        except SpadesError:
            shared = None
        if shared:
            game = shared.opened()
            assert find_deal(deal_details(game, SITE)) == SharedDeal.of(game)
        outcomes.append("read" if shared else "refused")
    assert min(outcomes.count("read"), outcomes.count("refused")) > 300


def test_a_fuzzed_link_never_opens_another_deal():
    random, refused = Random(3), 0
    for _ in range(3000):
        try:
            assert find_link(damaged_text(random, LINK)) in (SHARED, None)
        except SpadesError:
            refused += 1
    assert refused > 1000
