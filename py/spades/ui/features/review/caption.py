"""The caption under the hands: the last move, and the price of each alternative."""

from htpy import Node, b, button, p, small, span

from spades.app.features.review.asking_why import reason_at
from spades.app.features.review.par import our_points
from spades.app.features.review.pricing import Pricing
from spades.app.features.review.seating import computer_seats
from spades.app.features.review.walk import Detour, Walk
from spades.app.play.roster import YOU
from spades.app.play.settings import Settings
from spades.app.words import signed
from spades.engine.moves import Move, Play, move_code
from spades.ui.browser.dom import by_id, keep_children, paint, set_attributes
from spades.ui.features.review import actions, findings, wording

_PASSES_SHOWN = 5
_ASK_WHY = " Choose a computer player’s bid or card to ask why."


def draw(walk: Walk) -> None:
    paint(by_id("review-move"), move_line(walk, bool(computer_seats(walk.study.roster))))
    paint(by_id("review-why"), why(walk))
    paint(by_id("review-comment"), comment(walk))
    place = str(walk.place)
    by_id("review-actions").hidden = walk.place is None
    set_attributes(by_id("review-practice"), {"data-value": place})
    set_attributes(by_id("review-return"), {"hidden": not walk.detour, "data-value": place})


def draw_options(walk: Walk, settings: Settings) -> None:
    """The buttons stay while their prices change, so a tap on one is never lost."""
    holder = by_id("review-options")
    holder.hidden = walk.place is None
    if walk.place is None:
        return
    pricing = walk.study.pricings[walk.place]
    moves = {move_code(move): move for move in _on_offer(pricing, settings)}
    chosen = walk.detour.move if walk.detour else pricing.choice.played
    set_attributes(holder, {"data-ask": pricing.choice.view.ask})
    for control, move in zip(keep_children(holder, moves, _frame), moves.values(), strict=True):
        verdict = pricing.verdicts.get(pricing.stand_ins[move])
        figure = wording.figure(verdict)
        face = [
            wording.move_chips(move, pricing.choice.view.table),
            " ",
            span(".review-option__price")[figure],
            verdict and verdict.margin > 0 and small(".review-margin")[wording.margin(verdict)],
        ]
        paint(control, face)
        grade, is_chosen = wording.shown_grade(verdict), str(move == chosen).lower()
        set_attributes(control, {"data-grade": grade, "aria-pressed": is_chosen})


def _frame(code: str) -> Node:
    return button(".review-option", type="button", data_action=actions.TRY_MOVE, data_value=code)


def _on_offer(pricing: Pricing, settings: Settings) -> list[Move]:
    view, played = pricing.choice
    if view.ask == "play":
        return list(map(Play, settings.arrange(view.legal_cards, view.rules.pack)))
    if view.contract_moves:
        # In the order of the chips. A saved hand may hold a contract above 13, which has none.
        return list(dict.fromkeys((*view.contract_moves.values(), played)))
    moves, verdicts = list(pricing.stand_ins), pricing.verdicts
    if view.ask == "pass":
        cheapest = sorted(verdicts, key=lambda move: verdicts[move].cost.mean)[:_PASSES_SHOWN]
        shown = played, pricing.verdict and pricing.verdict.better, *cheapest
        return [move for move in moves if move in shown]
    return moves


def move_line(walk: Walk, can_ask_why: bool = False) -> Node:
    roster = walk.study.roster
    if walk.step == 0:
        return [b["The deal"], " Step forward to see the hand again.", can_ask_why and _ASK_WHY]
    before, after = walk.positions[walk.step - 1].table, walk.positions[walk.step]
    move, table = after.moves[-1], after.table
    return [
        b[wording.stage_name(before, move)],
        " ",
        wording.move_sentence(after.movers[-1], move, before, roster),
        before.won != table.won and f". {roster.does(table.leader, 'take')} the trick.",
    ]


def why(walk: Walk) -> Node:
    if (place := walk.explained) is None:
        return None
    after, roster, heading = walk.positions[place + 1], walk.study.roster, None
    if place != walk.step - 1:  # the line above tells of the last move
        table, move = walk.positions[place].table, after.moves[-1]
        sentence = wording.move_sentence(after.movers[-1], move, table, roster)
        heading = b[wording.stage_name(table, move), ": ", sentence]
    return [heading, " ", reason_at(walk.positions, place, roster)]


def comment(walk: Walk) -> Node:
    study = walk.study
    if walk.detour:
        return _what_if(walk, walk.detour)
    if walk.place is not None:
        return [
            findings.verdict_line(study, walk.place),
            p(".review-reason")[wording.reasons(study, walk.place)],
        ]
    if walk.step and study.hand.movers[walk.step - 1] == YOU and study.is_priced:
        return p(".review-reason")["There was nothing to decide."]
    return None


def _what_if(walk: Walk, detour: Detour) -> Node:
    end, hand = detour.positions[-1], walk.study.hand
    result = "Expert is playing on for you…"
    if end.is_over:
        now, then = signed(our_points(end)), signed(our_points(hand))
        scores = f"{now}, {'the same' if now == then else f'against {then}'} as played"
        who = "you score" if hand.rules.cutthroat else "your side scores"
        result = f"With Expert playing on, {who} {scores}. One deal has luck in it."
    table = detour.positions[detour.place].table
    sentence = wording.move_sentence(YOU, detour.move, table, walk.study.roster)
    return p(".review-reason.review-detour")[b["What if: ", sentence], " ", result]
