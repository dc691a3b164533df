// Presses each control of a screen twice, and if by tapping, of the `sheets` that it leads to
// (null for all).
// The events carry their own times, and the second is judged in its own task, whatever the load.
async ({ saves, prefix, opening, known, sheets, byKey }) => {
    const CONTROLS = "button, input, summary, [role=option], [data-action]";
    const LEAVES_THE_PAGE = "a, [data-action=export], [value='Choose a file']";
    const find = (selector) => document.querySelector(selector);
    const pause = () => new Promise((resume) => setTimeout(resume));
    const drawn = async () => {
        do await pause();
        while (find("main[data-drawing]") || find("#sheet-body").textContent === "Opening…");
    };
    const nameOf = (control) => !control ? "" : [
        control.dataset.action ?? control.name ?? control.role,
        control.dataset.value ?? control.dataset.card ?? control.dataset.bid ?? control.dataset.suit
            ?? (control.type === "radio" ? control.value : ""),
    ].join(" ").trim();
    // The guide has a page with the same title as the House rules sheet.
    const title = () => find("#sheet-title").textContent + (find("#sheet .guide") ? " (guide)" : "");
    const screen = () => find("#sheet[open]") ? title() : "";
    const controls = () => [...(find("#sheet[open]") ?? find("main")).querySelectorAll(CONTROLS)]
        .filter((control) => control.checkVisibility() && !control.disabled && !control.matches(LEAVES_THE_PAGE));
    const named = (name) => controls().find((control) => nameOf(control) === name);
    const stored = () => JSON.stringify(Object.entries(localStorage).sort());

    // While this stays the same, the screen needn't be set up again.
    const situation = () => JSON.stringify([
        ["match", "asides", "lineup", "settings"].map((name) => localStorage[prefix + name]),
        screen(), find("main").dataset, find("#watch-reason")?.textContent,
        Boolean(find("[aria-expanded=true], #intermission[open]")),
    ]);

    const restoreSaves = () => {
        for (const name of ["match", "asides", "lineup"]) localStorage.removeItem(prefix + name);
        for (const [name, text] of Object.entries(saves)) localStorage[prefix + name] = text;
        readStorage();
    };

    const goTo = async (path) => {
        if (find("#intermission[open]")) find("#intermission > button").click();
        if (find("#sheet[open]")) find("[data-action=sheet-close]").click();
        // These games aren't saved, so emptying the storage would leave them on the table.
        while (find("main:is([data-mode=watch], [data-mode=lesson], [data-mode=puzzle])")) {
            find("[data-action=menu]").click();
            find("#sheet [data-action=leave]").click();
            await drawn();
        }
        find("[aria-expanded=true]")?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
        restoreSaves();
        for (const name of path) {
            await drawn();
            named(name).click();
        }
        await drawn();
    };

    const send = (target, event, after) => {
        window.clock = (window.clock ?? performance.now()) + after;
        return target.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: clock }));
    };
    const bubbling = { bubbles: true, cancelable: true };
    const tapping = (control) => {
        control.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = control.getBoundingClientRect();
        const [clientX, clientY] = [x + width / 2, y + height / 2];
        const click = () => new MouseEvent("click", { ...bubbling, detail: 1, clientX, clientY });
        return {
            beneath: () => document.elementFromPoint(clientX, clientY) ?? document.body,
            press: (target, after) => send(target, click(), after),
        };
    };
    const typing = (control) => {
        control.focus();
        const enter = () => new KeyboardEvent("keydown", { ...bubbling, key: "Enter" });
        return {
            beneath: () => document.activeElement,
            press: (target, after) => send(target, enter(), after) && target.matches("button") && target.click(),
        };
    };

    // The table's furniture is the same in every phase, and Intermission on every sheet.
    const isNew = (control) => {
        const isShared = screen() ? control.matches("[data-action=intermission]")
            : control.closest("main:not(.stage--bill, [data-mode=watch]) :is(.toolbar, .scoreboard)");
        const key = [byKey, Boolean(screen()), nameOf(control)].join();
        window.pressed ??= new Set();
        return !isShared || (!pressed.has(key) && pressed.add(key));
    };

    const changes = new MutationObserver(() => {});
    changes.observe(document.body, { subtree: true, childList: true, attributes: true });
    const notes = [];
    const paths = [opening];
    for (const path of paths) {
        await goTo(path);
        const [place, start] = [screen(), situation()];
        for (const name of new Set(controls().filter(isNew).map(nameOf))) {
            if (situation() !== start && place && screen() === place) {
                restoreSaves(); // which is enough after a setting or a rule has changed
                await drawn();
            }
            if (situation() !== start) await goTo(path);
            const control = named(name);
            if (!control) continue; // The review's findings come and go.
            const { beneath, press } = (byKey ? typing : tapping)(control);
            press(control, 1000);
            await drawn();
            if (!byKey && screen() && !known.includes(screen()) && (sheets?.includes(screen()) ?? true)) {
                known.push(screen());
                paths.push([...path, name]);
            }
            const target = beneath();
            const [second, before] = [nameOf(target.closest(CONTROLS)), stored()];
            changes.takeRecords();
            press(target, 120);
            const acted = changes.takeRecords().length > 0 || stored() !== before;
            notes.push({ place, first: name, second, acted });
        }
    }
    await goTo([]);
    return notes;
}
