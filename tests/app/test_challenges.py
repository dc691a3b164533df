"""Challenges: the links, the comparison, and what is kept."""

import json
from random import Random

import pytest
from challenging import answers, easy_move, open_tracker, play_on_to, sent_challenge
from games import EVERY_GAME, MemoryBackend, at_phase, new_game
from keeping import SAVES, TODAY
from mangling import PASTINGS, damaged_data, damaged_text
from tables import random_rules

from spades.app.features.challenges.challenge import (
    MOST_HANDS,
    Challenge,
    Run,
    can_be_sent,
)
from spades.app.features.challenges.comparison import Comparison
from spades.app.features.challenges.kept import CHALLENGES, MOST_KEPT
from spades.app.features.challenges.link import challenge_link, find_challenge
from spades.app.features.challenges.mode import challenge_game
from spades.app.features.challenges.move_code import coded_moves, played_out
from spades.app.features.deals.link_code import find_body, link_to
from spades.app.features.deals.shared import SharedDeal
from spades.app.play.lineup import Levels
from spades.app.play.session import SIDE_GAMES
from spades.app.play.typed_names import player_name
from spades.app.storage.backup import backup_text, read_backup, restore, take_backup
from spades.engine.errors import NewerVersionError, SpadesError
from spades.engine.hand import Hand
from spades.engine.match import Match
from spades.engine.moves import Bid
from spades.engine.rules import OPTIONS, Rules

ADDRESS = "https://example.org/spades/"
# Two challenges, each followed by its reply. They stand for links that have been sent.
SENT = (SAVES / "challenge-links.txt").read_text().split()
LINKS = {"challenge": SENT[0], "reply": SENT[1]}
SHORT = {"hands": 2}


def checked(text):
    challenge = find_challenge(text)
    assert challenge is not None
    list(challenge.checking())
    return challenge


def replied(challenge, name="Bea"):
    return challenge._replace(reply=Run.of(answers(challenge)[-1], name, challenge.sent.version))


@pytest.mark.parametrize(
    ("links", "contestants", "is_same_version"),
    [
        (SENT[:2], [("Sam", -47, (False,) * 3), ("Bea", -47, (False,) * 3)], True),
        (
            SENT[2:],
            [("Zoë <b>&", -80, (False, False)), ("\u2068سارة\u2069", 20, (False, True))],
            False,
        ),
    ],
    ids=["jokers", "cutthroat"],
)
def test_links_taken_from_the_page_still_open(links, contestants, is_same_version):
    challenge, reply = map(checked, links)
    assert reply._replace(reply=None) == challenge
    comparison = Comparison.of(reply, "onlooker")
    assert [
        (contestant.name, contestant.points, contestant.helped)
        for contestant in comparison.contestants
    ] == contestants
    assert comparison.is_same_version == is_same_version
    assert challenge_link(ADDRESS, reply) == links[1]


def test_any_legal_moves_at_any_table_survive_their_code():
    random, asked = Random(0), set()
    tables = [*map(Rules.from_options, EVERY_GAME), *(random_rules(random) for _ in range(25))]
    for rules in (*tables, Rules(blind_six=True), Rules(blind_nil=True, nil_pass=1)):
        deal = Match.start(rules, "seed").hand.deal
        hand = dealt = Hand.start(rules, deal._replace(scores=(-100, *deal.scores[1:])))
        while hand.due:
            asked.add(hand.ask)
            hand = hand.after(random.choice(hand.view(hand.turn).legal_moves()))
        assert played_out(dealt, coded_moves(hand)) == hand
    assert asked == {"six", "blind", "suit", "bid", "pass", "play"}


def test_the_longest_possible_reply_is_under_2000_characters():
    # The largest digit at every move: four looks, a suit, four bids, four passes of two, 52 cards.
    digits = 2**4 * 4 * 14**4 * (15 * 14) ** 4 * 6_227_020_800**4
    moves = (b"\xff" * -(-digits.bit_length() // 8),) * MOST_HANDS
    run = Run(player_name("😀" * 24), bytes(4), moves, (True,) * MOST_HANDS)

    class EveryOption:
        def changed_options(self):
            return {name: values[-1] for name, values in OPTIONS.items()}

    worst = sent_challenge(**SHORT)._replace(rules=EveryOption(), sent=run, reply=run)
    link = challenge_link("", worst)
    assert len(link) <= 1200  # which leaves 800 for the site's address
    assert find_body(link, "reply", {1: lambda words: 1 + 4 * words})


@pytest.mark.parametrize("kind", LINKS)
def test_a_link_survives_chat(kind):
    link, plain = LINKS[kind], find_challenge(LINKS[kind])
    texts = [f"{before}{link}{after}" for before, after in ("()", "<>", " .", " !", "__", "“”")]
    texts += [f"Beat this: {link} and see", f"[Try]({link}), ok?", link.replace("#", "%23")]
    texts += [f"{link[:60]}…\n{link}", f"{link}\n\nSam wrote:\n> {LINKS['challenge']}"]
    texts += [paste(f"Look\n{link}\nBye\nSam\n") for paste in PASTINGS.values()]
    assert [text for text in texts if find_challenge(text) != plain] == []


@pytest.mark.parametrize("kind", LINKS)
def test_a_damaged_link_is_never_misread(kind):
    random, link, plain = Random(1), LINKS[kind], find_challenge(LINKS[kind])
    with pytest.raises(SpadesError, match="cut short"):
        find_challenge(link[:-20])
    with pytest.raises(SpadesError, match="damaged"):
        find_challenge(link[:90] + "ab"[link[90] == "a"] + link[91:])
    for _ in range(150):
        try:
            found = find_challenge(damaged_text(random, link))
        except SpadesError:
            continue
        assert found in (plain, None)


def test_a_newer_link_says_so():
    _, body = find_body(LINKS["challenge"], "challenge", {1: lambda words: 1 + 4 * words})
    unknown_rule = link_to("", "challenge", 1, body[:34] + b"new" + body[37:])
    for link in unknown_rule, LINKS["reply"].replace("reply-1", "reply-2"):
        with pytest.raises(NewerVersionError):
            find_challenge(link)


def test_moves_that_break_the_rules_are_refused_though_the_link_is_whole():
    challenge = sent_challenge(**SHORT)
    first, second = challenge.sent.moves
    for moves, fault in [
        ((first, bytes(len(second))), "hand 2 break the rules"),
        ((b"\1" + first, second), "hand 1 break the rules"),
        ((first, second, second), "hand 3 break the rules"),
        ((first,), "whole challenge"),
    ]:
        link = challenge_link("", challenge._replace(sent=challenge.sent._replace(moves=moves)))
        with pytest.raises(SpadesError, match=fault):
            checked(link)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  <b>Sam</b>\n", "<b>Sam</b>"),
        ("👩\u200d👩\u200d👧 Zoe\u0308", "👩\u200d👩\u200d👧 Zoë"),
        ("\u202eSam\x00\x1b", "Sam"),
        ("سارة", "\u2068سارة\u2069"),
        ("\u200b", "Your friend"),
        ("you", "Your friend"),
    ],
)
def test_a_name_is_plain_text_whoever_made_the_link(typed, shown):
    link = challenge_link("", replied(sent_challenge(typed, **SHORT)))
    assert Comparison.of(checked(link), "receiver").sender.name == shown


@pytest.mark.parametrize(("name", "seated"), [("Sam", "Sam"), ("frank", "Your friend")])
def test_a_friends_hands_are_replayed_under_their_name(name, seated):
    comparison = Comparison.of(replied(sent_challenge(name, **SHORT)), "receiver")
    assert [comparison.roster_of(contestant).name(0) for contestant in comparison.contestants] == [
        "You",
        seated,
    ]


def test_a_cutthroat_challenge_that_names_a_partners_level_is_saved():
    challenge = sent_challenge(hands=1, cutthroat=True)._replace(levels=Levels("easy", "expert"))
    games = (challenge_game(challenge),)
    assert SIDE_GAMES.read(SIDE_GAMES.write(games)) == games


def test_a_long_name_is_refused():
    with pytest.raises(SpadesError, match="24 characters, and this has 25"):
        find_challenge(challenge_link("", sent_challenge("x" * 25, **SHORT)))


def test_only_an_ended_match_gives_away_its_seed():
    assert can_be_sent(at_phase("over", **SHORT))
    assert not can_be_sent(at_phase("summary", **SHORT))


@pytest.mark.parametrize("options", [{"pack": "joker-deuce-deuce"}, {"cutthroat": True}])
def test_a_reply_replays_to_both_players_hands_under_their_rules(options):
    match, challenge = at_phase("over", hands=1, **options), sent_challenge(hands=1, **options)
    answer = answers(checked(challenge_link(ADDRESS, challenge)))[-1]
    comparison = Comparison.of(checked(challenge_link(ADDRESS, replied(challenge))), "sender")
    assert [contestant.hands for contestant in comparison.contestants] == [
        match.match.hands,
        answer.match.hands,
    ]
    assert [contestant.points for contestant in comparison.contestants] == [
        game.hand.score().scores[0] for game in (match, answer)
    ]


def test_a_long_match_sends_eight_deals_and_a_shorter_answer_is_compared_as_far_as_it_went():
    match = at_phase("over", target=1000)
    challenge = checked(challenge_link("", Challenge.of(match, "", bytes(4))))
    assert len(match.match.hands) > challenge.length == MOST_HANDS
    assert challenge.hands(challenge.sent) == match.match.hands[:MOST_HANDS]

    game = challenge_game(challenge)
    while not game.is_closed:  # bidding 13 soon loses the match
        is_bid = game.phase == "bid"
        move = None if game.hand.is_over else easy_move(game)
        game = game.after(Bid(13) if is_bid else move) if move else game.continued()
    reply = checked(challenge_link("", open_tracker().reply(game)))
    comparison = Comparison.of(reply, "sender")
    assert comparison.sender.hands == match.match.hands[:2]
    assert (comparison.leader, comparison.length) == (comparison.sender, MOST_HANDS)


def test_the_receiver_stops_at_the_senders_last_deal_and_sees_no_hand_early():
    challenge, tracker = sent_challenge(target=1000), open_tracker()
    sent, game = challenge.hands(challenge.sent), challenge_game(challenge)
    for count, hand in enumerate(sent, 1):
        assert game.hand.deal == hand.deal
        game = game._replace(match=game.match.with_hand(hand))
        assert tracker.comparison(game).sender.hands == sent[:count]
        game = game.continued()
    assert (game.phase, len(sent), game.match.winner) == ("over", MOST_HANDS, None)


def test_a_challenge_leaves_the_match_and_the_records_alone():
    backend, challenge = MemoryBackend(), sent_challenge(**SHORT)
    tracker = open_tracker(backend, new_game(seed=7))
    match = backend["match"]
    tracker.session.open_side_game(tracker.fresh_game(challenge))
    play_on_to(tracker.session, "over")
    reply = tracker.reply(tracker.session.game)
    tracker.session.leave_side_game()
    assert (backend["match"], sorted(backend)) == (match, ["challenges", "match"])
    assert reply == replied(challenge, "") == tracker.find(challenge).challenge
    assert (tracker.viewer(reply), tracker.in_progress(challenge)) == ("receiver", None)
    assert open_tracker(game=at_phase("over", **SHORT)).viewer(reply) == "sender"
    assert open_tracker().viewer(reply) == "onlooker"


@pytest.mark.parametrize("way", ["reload", "leave", "new match", "another", "covered", "backup"])
def test_an_unfinished_challenge_is_never_lost(way):
    backend, challenge = MemoryBackend(), sent_challenge(**SHORT)
    tracker = open_tracker(backend, new_game(seed=7))
    session = tracker.session
    session.open_side_game(tracker.fresh_game(challenge))
    play_on_to(session, "play")
    game = session.game
    if way == "covered":
        session.open_side_game(SharedDeal.of(new_game()).opened())
    if way in ("another", "covered"):
        session.open_side_game(tracker.fresh_game(sent_challenge(hands=1)))
    if way == "new match":
        session.end_match()
    if way in ("leave", "backup"):
        session.leave_side_game()
    if way == "backup":
        text = backup_text(take_backup(session.store, TODAY))
        restore(open_tracker(backend := MemoryBackend()).session.store, read_backup(text.encode()))
    renamed = sent_challenge("Samuel", "two", **SHORT)
    assert open_tracker(backend).in_progress(renamed) == game


def test_a_reply_tells_of_help_and_of_another_version():
    backend, challenge = MemoryBackend(), sent_challenge(**SHORT)
    tracker = open_tracker(backend)
    tracker.session.open_side_game(tracker.fresh_game(challenge))
    play_on_to(tracker.session, "summary")
    assert tracker.comparison(tracker.session.game).is_same_version
    tracker = open_tracker(backend, version="two")
    tracker.session.leave_summary()
    tracker.session.mark_helped()
    play_on_to(tracker.session, "over")
    tracker = open_tracker(backend)
    comparison = Comparison.of(
        checked(challenge_link("", tracker.reply(tracker.session.game))), "sender"
    )
    assert (comparison.receiver.helped, comparison.is_same_version) == ((False, True), False)


def test_deals_that_were_seen_here_count_as_help():
    challenge = sent_challenge(**SHORT)
    tracker = open_tracker()
    tracker.note(challenge)
    assert not tracker.fresh_game(challenge).is_helped
    reply = replied(challenge)
    assert tracker.would_spoil(reply)
    tracker.note(reply)
    for seen in tracker, open_tracker(game=at_phase("over", **SHORT)):
        assert not seen.would_spoil(reply)
        seen.session.open_side_game(seen.fresh_game(challenge))
        play_on_to(seen.session, "summary")
        seen.session.load()
        play_on_to(seen.session, "over")
        assert seen.reply(seen.session.game).reply.helped == (True, True)


def test_a_full_list_drops_unfinished_play_last():
    tracker, challenge = open_tracker(), sent_challenge(**SHORT)
    others = [challenge._replace(seed=f"{seed:064x}") for seed in range(100, 100 + MOST_KEPT)]
    tracker.session.open_side_game(tracker.fresh_game(challenge))
    for other in others:
        tracker.note(other)
    assert [bool(tracker.find(one)) for one in (challenge, *others[:2])] == [True, False, True]
    for other in others[1:]:
        assert tracker.unfinished_to_drop() is None
        tracker.session.open_side_game(tracker.fresh_game(other))
    assert tracker.unfinished_to_drop().challenge == challenge


def test_what_the_page_stored_still_opens_and_damage_to_it_is_caught():
    storage = json.loads((SAVES / "format-2-challenges.json").read_bytes())
    tracker = open_tracker(MemoryBackend(storage))
    assert (
        tracker.in_progress(find_challenge(LINKS["challenge"]))
        == tracker.stored().kept[0].resumed()
    )
    random = Random(2)
    games, listed = (json.loads(storage[key])["data"] for key in ("asides", "challenges"))
    with pytest.raises(SpadesError, match="lost its link"):
        SIDE_GAMES.read([games[0] | {"label": ""}], 2)
    assert CHALLENGES.read(CHALLENGES.write(tracker.stored())) == tracker.stored()
    refused = 0
    for _ in range(100):
        try:
            kept = CHALLENGES.read(damaged_data(random, listed), 2).kept
            [one.resumed() for one in kept if one.game]
        except SpadesError:
            refused += 1
    assert refused > 50
