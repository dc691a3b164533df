"""The check after a hand: repeat every device's steps, then replay each seat with its cards.

Comparing the hands would not be enough. A device can peek in a way that changes nobody's hand.
"""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from spades.app.features.live.dealing import packs
from spades.app.features.live.dealing.deal import LiveDeal
from spades.app.features.live.dealing.log import PASS
from spades.app.features.live.dealing.packs import Work
from spades.app.features.live.dealing.score_sheet import Line, Verdict
from spades.app.features.live.seats.people import Person
from spades.app.features.live.shapes import digest
from spades.engine.hand import Hand
from spades.engine.legality import card_objection, legal_bids
from spades.engine.moves import BLIND, Bid, Pass, move_code
from spades.engine.seats import SEATS, Seat


class Finding(NamedTuple):
    cheat: str | None
    hands: dict[Seat, Hand]  # as each seat whose secret is known saw it


def check(deal: LiveDeal) -> Work[Finding]:
    """With a secret missing, this checks what the others' secrets can show."""
    position, entries = deal.position, deal.entries
    secrets = dict(zip(deal.devices, deal.record.secrets, strict=True))
    is_spoiled = position.ending in ("stopped", "illegal")
    pack = yield from packs.open_pack(deal.crypto)
    for step, entry in enumerate(entries[: min(position.step_count, len(entries) - is_spoiled)]):
        device = position.authors[step]
        if pack and (secret := secrets[device]):
            try:
                pack = yield from deal.step(step, device, secret, pack)
            except ValueError:
                return Finding(device, {})
            if digest(pack) != entry[:64]:
                return Finding(device, {})
        else:
            pack = deal.record.packs[step]

    hands, lies = {}, []
    for device, secret in secrets.items():
        if secret and pack and position.hand:
            for seat, cards in (yield from deal.read(device, secret, pack)).items():
                if cards:
                    replay = deal.replay(seat, cards, secret)
                    replay.catch_up(entries, position)
                    hands[seat] = replay.hand
                    # An entry that only another's cards contradict is false by its author's too.
                    if replay.is_stuck and position.authors[replay.place] == device:
                        lies.append(replay.place)
                    yield
    if is_spoiled and not deal.owing_secrets:
        lies.append(len(entries) - 1)  # if nothing earlier was wrong, there was no cause to stop
    return Finding(position.authors[min(lies)] if lies else None, hands)


def final_line(deal: LiveDeal, finding: Finding) -> Line:
    """For a log that has ended, once every secret is in."""
    if finding.cheat:
        return Line(deal.id, "failed", _people(deal, [finding.cheat]), is_final=True)
    hand = finding.hands[0]
    moves = [finding.hands[mover].moves[place] for place, mover in enumerate(hand.movers)]
    return _counted(deal, "checked", (), hand, map(move_code, moves))


def interrupted_line(deal: LiveDeal, gone: Collection[str]) -> Line:
    """For a deal that must end without its check, because these devices have gone."""
    hand = deal.position.hand
    if hand is None or deal.position.ending != "played":
        return Line(deal.id, "abandoned", _people(deal, gone), is_final=False)
    if (seat := _first_to_cheat(hand)) is not None:
        return Line(deal.id, "failed", _people(deal, [deal.record.runners[seat]]), is_final=False)
    blamed = _people(deal, [key for key in gone if key in deal.owing_secrets] or gone)
    codes = (PASS if isinstance(move, Pass) else move_code(move) for move in hand.moves)
    return _counted(deal, "unchecked", blamed, hand, codes)


def _counted(
    deal: LiveDeal, verdict: Verdict, blamed: tuple[Person, ...], hand: Hand, codes: Iterable[str]
) -> Line:
    start = hand.deal.dealer, hand.table.plays[0][0], hand.deal.last_word
    return Line(deal.id, verdict, blamed, verdict == "checked", *start, " ".join(codes))


def _first_to_cheat(hand: Hand) -> Seat | None:
    """Once all 52 cards are down, what each seat held needs no secret."""
    held = [
        hand.rules.pack.sorted(card for by, card in hand.table.plays if by == seat)
        for seat in SEATS
    ]
    table = hand.table._replace(plays=(), won=(0,) * 4, spades_broken=False, last_winner=None)
    if hand.rules.bids_suit_length and not hand.passes:
        for (before, move), seat in zip(hand.history(), hand.movers, strict=True):
            is_seen_bid = isinstance(move, Bid) and move.tricks != BLIND
            if is_seen_bid and move not in [
                Bid(n) for n in legal_bids(before.table, seat, held[seat])
            ]:
                return seat
    for seat, card in hand.table.plays:
        if card_objection(table, held[seat], card):
            return seat
        held[seat] = tuple(other for other in held[seat] if other != card)
        table = table.with_play(card)
    return None


def _people(deal: LiveDeal, keys: Collection[str]) -> tuple[Person, ...]:
    return tuple(person for person in deal.record.seats if person and person.key in keys)
