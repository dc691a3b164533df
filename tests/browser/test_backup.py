"""Export and Import."""

import json

from browser.playing import button, cards_shown, open_menu, stored, stored_game
from games import at_phase
from keeping import SAVES
from playwright.sync_api import expect

from spades.app.play.session import MATCH

OLD = (SAVES / "format-1-backup.json").read_text(encoding="utf-8")
REFUSE_HISTORY = """const setItem = Storage.prototype.setItem;
Storage.prototype.setItem = function (key, text) {
    if (window.isFull && key.endsWith(":history")) throw new DOMException("", "QuotaExceededError");
    setItem.call(this, key, text);
};"""
SHARING = """() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => { window.shared = files[0]; };
}"""


def test_export_and_import(instant_game, site, axe, tmp_path):
    def offer(data):
        file = tmp_path / f"backup-{len(data)}.json"
        file.write_bytes(data)
        page.locator("#import-file").set_input_files(file)

    game = at_phase("play")
    page = instant_game(game, script=REFUSE_HISTORY)
    cards, problem = cards_shown(page), page.locator("#sheet").get_by_role("alert")
    with page.expect_download() as download:
        open_menu(page, "Export")
    mine = download.value.path().read_bytes()
    assert json.loads(mine)["saved"] == {"match": stored(page, "match")}
    button(page, "Close").click()

    with page.expect_file_chooser():
        open_menu(page, "Import")
    for data, cause in (
        (b" " * (5 * 2**20 + 1), "over 5 MB"),
        (b"[" * 200_000, "nested too deeply"),
        (b"", "is empty"),
        (site.files["icons/icon-192.png"], "isn’t a Spades"),
    ):
        offer(data)
        expect(problem).to_contain_text(cause)
    offer(OLD.encode())
    expect(page.locator("#sheet-title")).to_have_text("Replace your data?")
    expect(page.get_by_role("row", name="Match At hand").get_by_role("cell")).to_have_text(
        ["At hand 1", "At hand 2"]
    )
    axe(page, "#sheet")
    button(page, "Cancel").click()
    assert stored_game(page) == game

    page.evaluate("window.isFull = true")
    offer(OLD.encode())
    button(page, "Replace").click()
    expect(problem).to_contain_text("storage is full")
    assert (stored_game(page), stored(page, "daily")) == (game, None)

    page.evaluate("window.isFull = false")
    offer(OLD.replace("\n", "\r\n").encode("utf-8-sig"))
    button(page, "Replace").click()
    expect(page.locator("html")).to_have_attribute("data-suits", "four")
    assert MATCH.read(stored(page, "match")) == MATCH.read(json.loads(OLD)["saved"]["match"], 1)
    assert cards_shown(page) != cards

    button(page, "Dismiss").click()
    with page.expect_file_chooser():
        open_menu(page, "Import")
    offer(mine)
    button(page, "Replace").click()
    assert (cards_shown(page), stored(page, "statistics")) == (cards, None)

    button(page, "Dismiss").click()
    page.evaluate(SHARING)
    open_menu(page, "Export")
    button(page, "Share").click()
    expect(page.locator("#copy-status")).to_have_text("Shared.")
    assert page.evaluate("shared.name").endswith(".txt")
    assert json.loads(page.evaluate("shared.text()"))["saved"] == json.loads(mine)["saved"]
    button(page, "Close").click()

    with page.expect_file_chooser():
        open_menu(page, "Import")
    offer((SAVES / "future-rule-backup.json").read_bytes())
    expect(page.locator("#sheet")).to_contain_text("needs a newer version")
    button(page, "Replace").click()
    expect(page.locator("#notices")).to_contain_text("match needs a newer version")
    assert stored(page, "set-aside:match:2")["rules"]["wild_sevens"]
