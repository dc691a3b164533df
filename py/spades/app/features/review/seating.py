"""A hand's roster as the review, and practice after it, need it."""

from spades.app.play.roster import YOU, Roster


def addressing_viewer(roster: Roster) -> Roster:
    """With seat 0 spoken to as "you", even if it is one of several people at a shared device."""
    viewer, *others = roster.players
    return Roster((viewer._replace(pronoun="you", mover="person"), *others))


def for_playing_alone(roster: Roster) -> Roster:
    """With a computer moving for everyone but seat 0."""
    viewer, *others = addressing_viewer(roster).players
    return Roster((viewer, *(player._replace(mover="computer") for player in others)))


def computer_seats(roster: Roster) -> list[int]:
    """The seats whose moves can be explained, since only a computer's reasons are known."""
    players = enumerate(roster.players)
    return [seat for seat, player in players if seat != YOU and player.mover == "computer"]
