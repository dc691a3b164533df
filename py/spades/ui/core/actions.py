"""What a control can ask for. A control names its action in `data-action` or `data-change`.

A feature declares its own actions beside its markup, and gives each a handler with `Page.handle`.
Those below are the ones that a screen, or another feature, has a button for.
"""

from spades.app.registry import Registry


class Action(str):
    """Declaring the same name twice is an error."""

    def __init__(self, name: str) -> None:
        ACTIONS.add(name, self)


ACTIONS: Registry[Action] = Registry("action")

SHEET_BACK = Action("sheet-back")
SHEET_CLOSE = Action("sheet-close")
ANSWER = Action("sheet-answer")
DISMISS = Action("dismiss")
OPEN_PASTED = Action("open-pasted")

DEAL = Action("deal")
CARD = Action("card")
BID = Action("bid")
CONTRACT = Action("contract")
NAME_SUIT = Action("suit")
BLIND_NIL = Action("blind")
BLIND_SIX = Action("six")
LOOK = Action("look")
PASS = Action("pass")
NEXT_HAND = Action("next-hand")
DEAL_AGAIN = Action("deal-again")  # another solo match like the last
NEW_MATCH = Action("new-match")
LEAVE = Action("leave")  # the side game on the table

HOUSE_RULES = Action("house-rules")
RULES_IN_FORCE = Action("rules-in-force")
CHALLENGES = Action("challenges")
LAST_TRICK = Action("last-trick")
SCORES = Action("scores")
PUZZLES = Action("puzzles")  # those of the control's `data-theme`, if it has one
INTERMISSION = Action("intermission")
UPDATE = Action("update")
