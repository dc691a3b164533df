"""The Fair deals sheet: fingerprints and seeds, and the player's cards against chance."""

from htpy import Node, code, dd, div, dl, dt, form, p

from spades.app.features.fair_deals.seeds import EndedMatch
from spades.app.features.statistics.cards_dealt import (
    CardsDealt,
    Holdings,
    NormalRange,
    forecast_hands,
    forecast_total,
)
from spades.app.play.game import Game
from spades.app.words import counted
from spades.engine.shuffle import fingerprint
from spades.ui.core import charts
from spades.ui.core.actions import Action
from spades.ui.core.dates import day_name
from spades.ui.core.panels import panel
from spades.ui.core.widgets import dropdown, option_row, plain_button, symbol

CHOOSE_MATCH = Action("fair-match")
COPY_PROOF = Action("fair-proof")
CHECK = Action("fair-check")
_MOST_COLUMNS = 8
_SAMPLE = 100  # until a hand has been dealt, the charts predict this many hands


def _fingerprint_and_seed(seed: str, is_shown: bool) -> Node:
    secret = code[seed] if is_shown else p[symbol("spades"), "Sealed until the match ends"]
    return dl(".seal")[dt["Fingerprint"], dd[code[fingerprint(seed)]], dt["Seed"], dd[secret]]


def chosen_match(ended: tuple[EndedMatch, ...], chosen: str) -> EndedMatch:
    """The match with this fingerprint, or else the latest."""
    return next((match for match in ended if fingerprint(match.seed) == chosen), ended[-1])


def _solo_match(match: Game | None) -> Node:
    if match is None or match.is_closed or match.match.seed is None:
        note = "Deal a solo match, and its fingerprint is here before the first card is played."
        return panel("Your next solo match", p(".record__note")[note])
    return panel("Your solo match", _fingerprint_and_seed(match.match.seed, is_shown=False))


def _ended_match(ended: tuple[EndedMatch, ...], chosen: str) -> Node:
    if not ended:
        note = "When a match is won, lost or abandoned, its seed is shown here."
        return panel("Ended matches", p(".record__note")[note])
    shown = chosen_match(ended, chosen)
    names = {
        fingerprint(m.seed): f"{day_name(m.date)}: {m.outcome}, {counted(len(m.deals), 'hand')}"
        for m in reversed(ended)
    }
    # The button carries the fingerprint, so that it names the same match after a redraw.
    copy = plain_button("Copy the proof", COPY_PROOF, data_value=fingerprint(shown.seed))
    return panel(
        "Ended matches",
        form(".record__choice", data_change=CHOOSE_MATCH, autocomplete="off")[
            option_row("ended", "Match", dropdown("ended", names, fingerprint(shown.seed)))
        ],
        _fingerprint_and_seed(shown.seed, is_shown=True),
        div(".record__buttons")[copy],
    )


def _against_chance(noun: str, holdings: Holdings) -> Node:
    counts = tuple(map(sum, zip(*holdings.values(), strict=True)))
    hands = {in_pack: sum(held) for in_pack, held in holdings.items()}
    if not any(counts):
        hands = {min(holdings): _SAMPLE}
    last = min(len(counts), _MOST_COLUMNS) - 1
    series, spoken = [], []
    for held in range(last + 1):
        group = slice(held, None if held == last else held + 1)
        label = f"{held}+" if held == last < len(counts) - 1 else str(held)
        dealt, chance = sum(counts[group]), forecast_hands(hands, group)
        series.append(charts.Column(label, dealt, forecast=chance))
        spoken.append(f"{label}: {counted(dealt, 'hand')}, normally {chance.low} to {chance.high}")
    return panel(
        f"Your {noun}s",
        _total(noun, counts, forecast_total(hands)),
        any(hands[in_pack] for in_pack in hands if in_pack > min(holdings))
        and p(".record__note")[
            "Jokers and high deuces count as spades, and chance allows for them."
        ],
        charts.columns(f"Hands by the number of {noun}s held. {'; '.join(spoken)}.", series),
        p(".chart-caption", aria_hidden="true")[f"Hands, by {noun}s held"],
        charts.key(us="Dealt to you", mean="Chance", band="Normal range"),
    )


def _total(noun: str, counts: tuple[int, ...], chance: NormalRange) -> Node:
    hands, dealt = sum(counts), sum(held * count for held, count in enumerate(counts))
    if not hands:
        return p(".record__note")[
            f"No hands yet. In {_SAMPLE} hands, chance deals you about {round(chance.mean)} "
            f"{noun}s, and 19 times in 20 from {chance.low} to {chance.high}."
        ]
    place = "below" if dealt < chance.low else "above" if dealt > chance.high else "within"
    verdict = f"{place} the normal range of {chance.low} to {chance.high}"
    caveat = "" if place == "within" else " Fair deals fall outside it one time in twenty."
    return [
        p(".record__note")[
            f"{counted(dealt, noun)} in {counted(hands, 'hand')}, where chance predicts "
            f"{round(chance.mean)}. That is {verdict}.{caveat}"
        ],
        charts.gauge(f"{counted(dealt, noun)}: {verdict}.", dealt, chance),
    ]


def fair_deals_body(
    match: Game | None, ended: tuple[EndedMatch, ...], chosen: str, dealt: CardsDealt
) -> Node:
    return [
        p(".prose")[
            "Every deal of a solo match comes from one secret seed, drawn before the first card. "
            "You get its SHA-256 fingerprint at the start and the seed at the end, so no deal "
            "can be changed to suit the score. At a live table there is no seed: every device "
            "shuffles, and all of them check each hand."
        ],
        div(".records")[
            _solo_match(match),
            _ended_match(ended, chosen),
            _against_chance("spade", dealt.spades),
            _against_chance("ace", dealt.aces),
        ],
    ]


def on_result(game: Game | None) -> Node:
    if not (game and game.is_solo_match and (seed := game.match.seed)):
        return None
    check = plain_button("Check", CHECK, data_value=fingerprint(seed))
    return div(".fair-line")[p["Every deal was sealed before the first card."], check]
