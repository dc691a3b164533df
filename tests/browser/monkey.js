// Fires the events in the page, since a round trip for each would take minutes. After each one it
// notes what is saved and what is shown, for the engine to judge afterwards.
async ([actions, gameKeys]) => {
    const all = (selector, within = document) => [...within.querySelectorAll(selector)];
    const pick = (items, luck) => items[Math.floor(luck * items.length)];
    const leaves = "a, [type=file], [data-action=intermission], [data-action=export], [data-action=import], [data-action=review], [data-action=watch], [data-action=teach-me], [data-action=puzzles]";
    const pause = () => new Promise((resume) => setTimeout(resume));
    const isDrawing = () => document.querySelector("main[data-drawing]");
    const notes = [];
    for (const [kind, luck, key] of actions) {
        const sheet = document.querySelector("#sheet[open]");
        if (kind === "key" && key === "Escape" && sheet) sheet.close();
        else if (kind === "key" && key !== "Escape")
            document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        else {
            const onward = "#hand .is-legal, #prompt button, .button--primary, [data-action=sheet-close]";
            const controls = all(kind === "onward" ? onward : "button, input", sheet ?? document.querySelector("main"));
            pick(controls.filter((c) => c.checkVisibility() && !c.matches(leaves)), luck)?.click();
        }
        await pause();
        // Half the time, the next event lands in the middle of a card's or a deal's drawing.
        if (isDrawing() && Math.floor(luck * 100) % 2) continue;
        while (isDrawing()) await pause();
        const texts = (selector) => all(selector).map((node) => node.textContent);
        notes.push({
            saves: gameKeys.map((key) => localStorage.getItem(key)),
            phase: document.querySelector("main").dataset.phase,
            hand: all("#hand button").map((card) => card.dataset.card).sort(),
            legal: all("#hand button:not([aria-disabled])").map((card) => card.dataset.card).sort(),
            trick: all("#trick-cards .card").map((card) => card.dataset.key),
            scores: texts(".side__score"),
        });
    }
    return notes;
}
