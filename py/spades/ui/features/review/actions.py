"""What the review's controls can ask for."""

from spades.ui.core.actions import Action

REVIEW = Action("review")
STEP = Action("review-step")
SHOW = Action("review-show")
TRY_MOVE = Action("review-try")
ASK_WHY = Action("review-why")
MARGINS = Action("review-margins")
PRACTICE = Action("review-practice")
