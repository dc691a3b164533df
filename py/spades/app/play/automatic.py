"""A person's cards that play themselves: the last trick's, and by a setting any forced one."""

from spades.app.play.game import Game
from spades.app.play.settings import Settings
from spades.engine.moves import Play


def automatic_play(game: Game, settings: Settings) -> Play | None:
    """The card that the person on turn needn't be asked for."""
    hand, seat = game.hand, game.hand.turn
    if seat is None or hand.ask != "play" or game.phase not in ("play", "hand-over"):
        return None
    others = {player.mover for other, player in enumerate(game.roster.players) if other != seat}
    if "script" in others:  # a lesson asks for every card
        return None
    # Other people would learn from a card that plays itself that it was the only one.
    if hand.table.tricks_left > 1 and not (settings.play_forced and others == {"computer"}):
        return None
    card, *alternatives = hand.view(seat).legal_cards
    return None if alternatives else Play(card)
