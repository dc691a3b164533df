"""Markup from CPython in the game's real page and stylesheets, with no script and no Pyodide."""

import re

from spades.ui.browser.dom import markup

NAME = "static.html"
_SHOW = """async ({ screen, sheet, cover }) => {
    const find = (id) => document.getElementById(id);
    find("sheet").close();
    find("intermission")?.remove();
    document.documentElement.toggleAttribute("data-covered", cover !== null);
    if (screen !== null) find("screen").innerHTML = screen;
    if (sheet) {
        find("sheet-title").textContent = sheet.title;
        find("sheet-body").innerHTML = sheet.body;
        find("sheet-buttons").innerHTML = sheet.buttons;
        find("sheet").classList.toggle("sheet--wide", sheet.isWide);
        find("sheet").showModal();
    }
    if (cover !== null) {
        const dialog = `<dialog id=intermission aria-label=Cover><div>${cover}</div></dialog>`;
        document.body.insertAdjacentHTML("afterbegin", dialog);
        find("intermission").showModal();
    }
    document.getAnimations().forEach((animation) => animation.cancel());
    await Promise.all([...document.fonts].map((font) => font.load()));
}"""


def static_files(built):
    """index.html without its scripts, and with the stylesheet that the loader would add."""
    (sheets,) = (path for path in built if path.endswith("/sheets.css"))
    scripts = r'(?s)<script.*?</script>|<link rel="modulepreload"[^>]*>'
    html = re.sub(scripts, "", built["index.html"].decode())
    html = html.replace("</head>", '<link rel="stylesheet" href="static.css"></head>')
    return {NAME: html.encode(), "static.css": built[sheets]}


def show(page, screen=None, sheet=None, cover=None):
    """Put markup in place of the first screen, or a `Sheet` or a cover's markup over it."""
    parts = {
        "screen": None if screen is None else markup(screen),
        "cover": None if cover is None else markup(cover),
        "sheet": sheet
        and {
            "title": sheet.title,
            "body": markup(sheet.body),
            "buttons": markup(sheet.buttons),
            "isWide": sheet.is_wide,
        },
    }
    page.evaluate(_SHOW, parts)
