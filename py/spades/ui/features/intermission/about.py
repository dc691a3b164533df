"""About Intermission."""

from htpy import b, div, h3, kbd, li, p, ul

from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet


def about_sheet(page: Page) -> Sheet:
    panic_key = page.session.settings.panic_key
    key = [kbd[panic_key], panic_key == "`" and " (left of 1)"]
    body = div(".prose.cover-notes")[
        p[
            "Someone walking by? Intermission hides the game behind a screen of office work. "
            "The sound stops, the table waits, and even the tab changes its name."
        ],
        h3(".heading")["To hide the game"],
        ul[
            li["Press ", b["Intermission"], ", on the toolbar or at the top of any sheet."],
            li["Or press the panic key, ", key, "."],
            li["Or press ", kbd["Esc"], " twice, quickly. This way can’t go full screen."],
        ],
        h3(".heading")["To come back"],
        p[
            "Press ",
            b["Resume"],
            " in the bottom left corner, the panic key, or ",
            kbd["Esc"],
            " twice. A nervous double press won’t give you away, and nor will a held key, a "
            "reload, or leaving full screen.",
        ],
        p[
            "Meanwhile, look busy: you can scroll, select and type. Tab and Enter stay in the "
            "office screen, and nothing you type is kept."
        ],
        h3(".heading")["What it can’t hide"],
        ul[
            li["An iPhone can’t go full screen, so Safari’s address bar stays in view."],
            li[
                "An installed app keeps its own name and icon in the dock, the taskbar and the "
                "app switcher. Safari keeps the tab’s icon, too."
            ],
            li["The address, your history and your bookmarks still say what this is."],
        ],
    ]
    return Sheet("About Intermission", body)
