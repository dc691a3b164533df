"""What live play's controls can ask for."""

from spades.ui.core.actions import Action

OPEN = Action("live-open")
ASK_FOR_LINK = Action("live-ask-for-link")
SIT = Action("live-sit")  # once a name is given
RETURN = Action("live-return")
KNOCK_AGAIN = Action("live-knock-again")
STEP_AWAY = Action("live-step-away")
LEAVE_FOR_GOOD = Action("live-leave")

COPY_LINK = Action("live-copy")
SHARE_LINK = Action("live-share")
SHOW_LINK = Action("live-link")

CHOOSE_GUEST = Action("live-guest")
MOVE_GUEST = Action("live-move-guest")
SET_LEVEL = Action("live-level")
START = Action("live-start")

PEOPLE = Action("live-people")
LET_IN = Action("live-let-in")
TURN_AWAY = Action("live-turn-away")
VOTE = Action("live-vote")
TAKE_VOTE_BACK = Action("live-take-vote-back")
READY = Action("live-ready")
PLAY_AGAIN = Action("live-again")
CONNECTION = Action("live-connection")
RECONNECT = Action("live-reconnect")

REMARKS = Action("live-remarks")
REMARK = Action("live-remark")
MUTE = Action("live-mute")
