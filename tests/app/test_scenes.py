import pytest
from games import DOTTIE, EARL, FRANK, MemoryBackend, new_game
from scenarios import bidden, earl_holds_every_spade, next_move, on_the_brink_of, positions

from spades.app.pacing.scenes import Scene, SceneMemory, scenes_earned
from spades.app.play.roster import YOU
from spades.app.play.session import MATCH, Session
from spades.app.storage.store import Store
from spades.engine.cards import SPADES, parse_card, suit_of
from spades.engine.moves import BlindSix, is_nil
from spades.engine.seats import SEATS

US, THEM = (YOU, DOTTIE), (EARL, FRANK)


def performance(game):
    """Every scene of a hand, with the number of cards played when it came."""
    return [
        (len(before.hand.table.plays) + 1, scene)
        for before in positions(game)
        for scene in scenes_earned(before, before.after(next_move(before)))
    ]


def test_each_scene_comes_at_the_card_that_earns_it():
    assert performance(earl_holds_every_spade((11, 0, 0, 1), bags=(0, 7))) == [
        (2, Scene("spades drawn", (EARL,), parse_card("2S"))),
        (4, Scene("nil broken", (EARL,))),
        (12, Scene("set", US)),
        (52, Scene("match won", US)),
        (52, Scene("nil made", (DOTTIE,))),
        (52, Scene("all thirteen", THEM)),
        (52, Scene("bag penalty", THEM)),
        (52, Scene("set", THEM)),
    ]


def test_a_contract_of_over_thirteen_is_set_at_the_first_trick():
    scenes = performance(earl_holds_every_spade((7, 12, 7, 1)))
    assert [(at, scene.seats) for at, scene in scenes if scene.kind == "set"] == [(4, US)]


@pytest.mark.parametrize(("bid", "expected"), [(5, [(40, THEM)]), (4, [])])
def test_ten_for_200_is_called_at_the_trick_that_makes_it(bid, expected):
    scenes = performance(earl_holds_every_spade((1, 5, 1, bid), ten_for_200=True))
    assert [(at, scene.seats) for at, scene in scenes if scene.kind == "ten for 200"] == expected
    assert "ten for 200" not in str(performance(earl_holds_every_spade((1, 5, 1, bid))))


def test_a_blind_six_is_called_when_it_is_bid_and_when_it_is_made():
    offered = earl_holds_every_spade((1, 1, 1, 1), scores=(100, 0), blind_six=True)
    taken = offered.after(BlindSix())
    assert list(scenes_earned(offered, taken)) == [Scene("blind six bid", THEM)]
    assert (24, Scene("blind six made", THEM)) in performance(bidden(taken, (1, 1, 1, 1)))


def test_only_a_match_can_be_won():
    game = earl_holds_every_spade((1, 12, 1, 1), scores=(0, 490))
    assert (52, Scene("match won", THEM)) in performance(game)
    assert "match won" not in [
        scene.kind for _, scene in performance(game._replace(match=game.match._replace(seed=None)))
    ]


def test_double_nil_is_won_game_by_game():
    game, wins = new_game(variation="double-nil", cutthroat=True), []
    while game.phase != "over":
        *_, last = positions(game)
        game = last.after(next_move(last))
        wins += [scene.kind for scene in scenes_earned(last, game) if "won" in scene.kind]
        games = sum(game.match.games_won)
        game = game.continued()
    assert wins == ["game won"] * (games - 1) + ["match won"]
    assert games > 1


@pytest.mark.parametrize("cutthroat", [False, True])
def test_scenes_agree_with_the_score(cutthroat):
    for seed in range(40):
        bids = [(seed // 3**seat) % 3 * 2 for seat in SEATS]
        game = bidden(new_game(seed, cutthroat=cutthroat), bids)
        scenes = [scene for _, scene in performance(game)]
        *_, last = positions(game)
        hand = last.after(next_move(last)).hand
        first_spade = next(play for play in hand.table.plays if suit_of(play[1]) == SPADES)
        expected = [Scene("spades drawn", first_spade[:1], first_spade[1])]
        for seats, score in zip(hand.rules.sides, hand.score().sides, strict=True):
            expected += [Scene("set", seats)] * score.has("set")
            expected += [Scene("bag penalty", seats)] * score.has("bags")
            tricks = sum(hand.table.won[seat] for seat in seats)
            expected += [Scene("all thirteen", seats)] * (tricks == 13)
        for seat in SEATS:
            if is_nil(bids[seat]):
                expected.append(
                    Scene("nil broken" if hand.table.won[seat] else "nil made", (seat,))
                )
        assert sorted(s for s in scenes if s.kind != "match won") == sorted(expected)


def prompted(game):
    session, cued = Session(Store(MemoryBackend())), []
    session.load()
    session.match = game
    memory = SceneMemory()
    session.changed.connect(lambda change: cued.extend(s.kind for s in memory.new_scenes(change)))
    return session, cued


def test_a_move_remade_after_undo_is_not_staged_again():
    game = on_the_brink_of("spades drawn")
    session, cued = prompted(game)
    session.make_move(next_move(game))
    session.undo()
    session.make_move(next_move(game))
    assert cued == ["spades drawn"]

    session.replay()
    session.match = game
    session.make_move(next_move(game))
    assert cued == ["spades drawn"] * 2


@pytest.mark.parametrize("is_ended", [True, False])
def test_a_deal_is_forgotten_once_another_tab_has_ended_it(is_ended):
    game = on_the_brink_of("spades drawn")
    session, cued = prompted(game)
    session.make_move(next_move(game))
    if is_ended:
        session.store.set(MATCH, None)
    session.load()
    session.match = game
    session.make_move(next_move(game))
    assert cued == ["spades drawn"] * (1 + is_ended)


@pytest.mark.parametrize(("way_out", "expected"), [("leave_summary", 1), ("end_match", 0)])
def test_the_curtain_call_comes_once_with_the_result(way_out, expected):
    *_, last = positions(earl_holds_every_spade((1, 12, 1, 1), scores=(0, 490)))
    session, cued = prompted(last.after(next_move(last)))
    getattr(session, way_out)()
    session.load()
    assert cued == ["curtain call"] * expected
