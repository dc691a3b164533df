"""The text that proves a match's deals fair: its fingerprint, its seed, and what was dealt."""

import re
from itertools import islice
from typing import NamedTuple

from spades.app.features.deals.pasted import flattened, without_spaces, wrapped_pattern
from spades.app.features.deals.pbn import COMPASS_LETTERS, pbn_hands, read_hands
from spades.bots.names import COMPANY
from spades.engine.errors import NewerVersionError, SpadesError
from spades.engine.hand import MAX_HAND_NUMBER
from spades.engine.holdings import Hands
from spades.engine.option import bare
from spades.engine.pack import Pack
from spades.engine.seats import Seat, left_of
from spades.engine.shuffle import fingerprint, first_dealer, shuffled_hands

TITLE = "Spades fair deals, format"
NEWEST_FORMAT = 2
MAX_HANDS = MAX_HAND_NUMBER
_FAULTS_NAMED = 10

_NAMES = [name.text.lower() for name in COMPANY]
_HAND, _DEALER, _TAG = map(wrapped_pattern, ("hand", "dealer", "deal"))
_DEAL = re.compile(
    rf"{_HAND}([0-9 ]{{1,8}}), ?{_DEALER} ?({'|'.join(map(wrapped_pattern, _NAMES))})"
    rf' ?: ?\[? ?{_TAG} ?" ?([swne]) ?:([^"\]]{{0,400}})'
)


class Dealt(NamedTuple):
    dealer: Seat
    hands: Hands


class Proof(NamedTuple):
    fingerprint: str
    seed: str
    hands_dealt: int
    deals: dict[int, Dealt]  # by hand number, as the text lists them
    pack: Pack


class ProofVerdict(NamedTuple):
    is_fair: bool
    message: str


def rebuilt(seed: str, number: int, pack: Pack = Pack.STANDARD) -> Dealt:
    """The dealer and the cards that a seed gives for the hand of this number."""
    return Dealt(left_of(first_dealer(seed), number - 1), shuffled_hands(seed, number, pack))


def deal_line(number: int, dealt: Dealt) -> str:
    dealer = COMPANY[dealt.dealer].text
    return f'Hand {number}, dealer {dealer}: [Deal "{pbn_hands(dealt.hands)}"]'


def proof_text(seed: str, deal_lines: tuple[str, ...], pack: Pack = Pack.STANDARD) -> str:
    head = (
        f"{TITLE} {NEWEST_FORMAT}",
        f"Fingerprint: {fingerprint(seed)}",
        f"Seed: {seed}",
        f"Pack: {pack}",
        f"Hands dealt: {len(deal_lines)}",
    )
    return "\n".join((*head, *deal_lines)) + "\n"


def read_proof(text: str) -> Proof:
    flat = flattened(text)
    versions = re.findall(wrapped_pattern(TITLE.lower()) + " ?([0-9]{1,4})", flat)
    if any(int(version) > NEWEST_FORMAT for version in versions):
        raise NewerVersionError("This text")
    seeds, fingerprints = _hex_values("seed", flat), _hex_values("fingerprint", flat)
    if not seeds:
        raise SpadesError(
            "There is no seed in this text. Fair deals shows it once the match has ended."
        )
    if not fingerprints:
        raise SpadesError("There is no fingerprint in this text.")
    if len(set(seeds.values())) > 1:
        raise SpadesError("This text holds the seeds of several matches. Check one at a time.")
    # A copy of the whole page also has the fingerprint of the match in progress, farther up.
    seed_at = min(seeds)
    fingerprint_at = max((at for at in fingerprints if at < seed_at), default=min(fingerprints))
    deals = _deals(flat)
    stated = re.search("handsdealt:([0-9]{1,4})", without_spaces(flat))
    count = max([int(stated[1]) if stated else 0, *deals])
    pack = _pack(flat, is_needed="2" in versions)
    return Proof(fingerprints[fingerprint_at], seeds[seed_at], count, deals, pack)


def verdict_on(proof: Proof) -> ProofVerdict:
    actual = fingerprint(proof.seed)
    if actual != proof.fingerprint:
        return ProofVerdict(
            False,
            f"The seed does not match the fingerprint. The text gives {proof.fingerprint}, "
            f"but the seed’s SHA-256 is {actual}.",
        )
    faults = (fault for n in range(1, proof.hands_dealt + 1) if (fault := _fault(proof, n)))
    if named := list(islice(faults, _FAULTS_NAMED)):
        return ProofVerdict(False, " ".join(("Not verified.", *named)))
    if not proof.deals:
        return ProofVerdict(True, "The seed is right, but the text lists no deals to compare.")
    return ProofVerdict(
        True, f"Verified: every deal listed ({proof.hands_dealt}) came from this seed."
    )


def check_proof(text: str) -> ProofVerdict:
    """Read a proof and judge it. Raises `SpadesError` if the text can't be read."""
    return verdict_on(read_proof(text))


def _fault(proof: Proof, number: int) -> str | None:
    listed, real = proof.deals.get(number), rebuilt(proof.seed, number, proof.pack)
    if listed is None:
        return f"Hand {number} is missing from the text, or damaged."
    wrong = "dealer" if listed.hands == real.hands else "cards"
    return None if listed == real else f"Hand {number} does not have the {wrong} the seed gives."


def _pack(flat: str, is_needed: bool) -> Pack:
    packs = {bare(pack): pack for pack in sorted(Pack, key=len, reverse=True)}
    if named := re.search(f"pack:({'|'.join(packs)})", bare(flat)):
        return packs[named[1]]
    if is_needed:
        if "pack:" in bare(flat):
            raise NewerVersionError("This pack")
        raise SpadesError("The line “Pack:” is missing.")
    return Pack.STANDARD


def _hex_values(label: str, flat: str) -> dict[int, str]:
    """Each run of 64 hexadecimal digits that follows this label, by its place in the text."""
    found = {}
    has_wrong_length = False
    for match in re.finditer(wrapped_pattern(label) + r'[ :="]{0,4}((?:[0-9a-f] ?){16,64})', flat):
        digits = without_spaces(match[1])
        following = flat[match.end() : match.end() + 9]
        runs_on = not match[1].endswith(" ") and re.match("[0-9a-f]+\\b", following)
        if len(digits) == 64 and not runs_on:
            found[match.start()] = digits
        else:
            has_wrong_length = True
    if has_wrong_length and not found:
        raise SpadesError(f"The {label} should be 64 letters and digits, 0 to 9 and a to f.")
    return found


def _deals(flat: str) -> dict[int, Dealt]:
    deals: dict[int, Dealt] = {}
    for digits, dealer, first, cards in _DEAL.findall(flat):
        number = int(without_spaces(digits) or 0)
        if not 1 <= number <= MAX_HANDS:
            raise SpadesError(f"Hands are numbered from 1 to {MAX_HANDS}.")
        try:
            hands = read_hands(COMPASS_LETTERS.index(first), cards)
        except SpadesError as error:
            raise SpadesError(f"Hand {number} can’t be read. {error}") from None
        dealt = Dealt(_NAMES.index(without_spaces(dealer)), hands)
        if deals.setdefault(number, dealt) != dealt:
            raise SpadesError(f"Hand {number} is listed twice, with different deals.")
    return deals
