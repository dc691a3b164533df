"""The owner's name and face: stored once, and shown in every game for one."""

import pytest
from games import COMPANY_ROSTER, MemoryBackend

from spades.app.features.pass_and_play.seating import Seating
from spades.app.play.faces import COMPANY_FACES, PEOPLE_FACES
from spades.app.play.profile import PROFILE, Profile
from spades.app.play.roster import Player, Roster
from spades.app.play.session import Session
from spades.app.storage.store import Store
from spades.engine.errors import NewerVersionError, SpadesError
from spades.engine.rules import Rules
from spades.ui.core.words import side_name
from tooling import ASSETS


def test_every_face_is_drawn_and_has_its_own_label():
    assert all((ASSETS / f"art/{face}.svg").exists() for face in (*COMPANY_FACES, *PEOPLE_FACES))
    assert len(set(PEOPLE_FACES.values())) == len(PEOPLE_FACES) == 13


def test_pass_and_play_starts_with_four_faces_and_no_mask():
    assert len({chair.face for chair in Seating().chairs} & PEOPLE_FACES.keys() - {"you"}) == 4


def test_a_match_in_progress_shows_a_new_name_and_saves_none():
    backend, seen = MemoryBackend(), []
    session = Session(Store(backend))
    session.changed.connect(lambda change: seen.append(change.seen().after.roster))
    session.start_match()
    session.choose(PROFILE, Profile("Zoë", "bob"))
    assert [roster.players[0][:2] for roster in seen] == [("You", "you"), ("Zoë", "bob")]
    assert seen[-1].does((0, 2), "win") == "You and Dottie win"
    assert session.game.roster == seen[0]
    assert Session(Store(backend)).profile == ("Zoë", "bob")


def test_named_people_keep_their_own_names():
    roster = Roster.of_people({0: Player("Ana", "you", "you"), 1: Player("Ben", "beard")}, "easy")
    assert Profile("Zoë", "bob").shown_in(roster) == roster


def test_an_owner_called_frank_can_be_told_from_frank():
    players = Profile("frank").shown_in(COMPANY_ROSTER).players
    assert [player.name for player in players] == ["frank (you)", "Earl", "Dottie", "Frank"]


def test_a_name_stays_text_and_keeps_its_direction_to_itself():
    heading = side_name(Profile("<b>שרה").shown_in(COMPANY_ROSTER), Rules(), 0)
    assert "<bdi>&lt;b&gt;שרה</bdi> &amp; <bdi>Dottie</bdi>" in heading


@pytest.mark.parametrize(
    ("data", "error"), [({"name": "x" * 25}, SpadesError), ({"face": "../x"}, NewerVersionError)]
)
def test_an_unsound_profile_is_refused(data, error):
    with pytest.raises(error):
        PROFILE.read(data)
