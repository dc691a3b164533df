"""Live play's screens and sheets on a static page: layout and axe, with the longest names."""

from browser.layout import layout_faults
from browser.playing import TALL
from live_screens import at_table, in_lobby, knock, until

from spades.app.features.live.table.snapshot import Trouble
from spades.ui.core.sheets import Sheet
from spades.ui.features.live import inviting, lobby, remarks, table_sheets

LONG = "Wilhelmina Montgomery II"
CODE = inviting.qr_code(tuple(("110" * 17)[row % 2 :][:47] for row in range(47)))
OVERLAPS = """() => {
    const pieces = [...document.querySelectorAll(
        ".marquee h1, .lobby .portrait, .lobby small, .playbill--lobby, .toolbar")];
    const boxes = pieces.map((piece) => piece.getBoundingClientRect());
    return boxes.flatMap((a, i) => boxes.slice(0, i).flatMap((b, j) => {
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        return across > 2 && down > 2 ? [`${pieces[i].outerHTML.slice(0, 40)} covers ${j}`] : [];
    }));
}"""


def lobbies():
    ann, ben, _ = in_lobby("Ann", LONG, "Cy")
    ann.party.network.run(2)
    invitation = inviting.invitation(CODE, can_share=True)
    lost = ben.snapshot._replace(phase="knocking", seats=(), troubles=(Trouble("no-table"),))
    states = {"opener": ann.snapshot, "guest": ben.snapshot, "lost": lost, "loading": None}
    states["dropped"] = ben.snapshot._replace(phase="dropped")
    return {name: lobby.screen(snapshot, (), invitation) for name, snapshot in states.items()}


def sheets():
    ann, _ = tabs = at_table("Ann", LONG)
    knock(ann, LONG.upper())
    until(tabs, lambda: ann.snapshot.knocks)
    return {
        "At the table": table_sheets.people(ann.snapshot),
        "Connection": table_sheets.connection(ann.snapshot),
        "Invite people": inviting.link_in_full(CODE, "https://example.org/" + "x" * 88),
        "Remarks": remarks.choices(is_muted=False),
        LONG: lobby.guest_choices(ann.snapshot, ann.snapshot.seats[2].person.key),
    }


def test_the_lobby_fits_every_size(static_page, axe):
    for name, screen in lobbies().items():
        page = static_page(screen)
        page.evaluate("document.querySelector('main').dataset.phase = 'lobby'")
        if name in ("opener", "lost"):
            axe(page, "main")
        for size in ((320, 568), (360, 640), (568, 320), (844, 390), (1280, 800)):
            assert not layout_faults(page, name, [size]) + page.evaluate(OVERLAPS), size


def test_the_sheets_are_accessible_and_fit_a_narrow_phone(static_page, axe):
    for title, body in sheets().items():
        page = static_page(sheet=Sheet(title, lambda body=body: body), viewport=TALL)
        axe(page, "#sheet")
        faults = layout_faults(page, title, [(320, 568)])
        assert not [fault for fault in faults if "overflows" in fault]
