// Lists whatever on the screen scrolls, is cut off, is covered, or cannot be tapped.
() => {
    const faults = [];
    const shown = (selector) => [...document.querySelectorAll(selector)].filter((node) =>
        node.checkVisibility({ visibilityProperty: true }) && !node.closest(".playbill__body"));
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");

    for (const control of shown("main button:not(.scoreboard__button)")) {
        const { x, y, width, height } = control.getBoundingClientRect();
        if (!control.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
            faults.push(`${control.ariaLabel ?? control.textContent} can't be tapped`);
    }
    for (const node of document.querySelectorAll(".side, .total, .plaque, .playbill__body, .toolbar, #cloth .seat__name:not(.is-long)"))
        if (node.scrollWidth > node.clientWidth + 1) faults.push(`${node.className} overflows`);

    for (const tool of shown(".tool"))
        if (tool.getBoundingClientRect().right > innerWidth || tool.scrollWidth > tool.clientWidth + 1)
            faults.push(`${tool.textContent} is cut off`);
    for (const total of document.querySelectorAll(".total__score b")) {
        const { x, y, width, height } = total.getBoundingClientRect();
        if (!total.contains(document.elementFromPoint(x + width / 2, y + height - 2)))
            faults.push(`the total of ${total.textContent} is hidden`);
    }
    const chips = shown("#pile .chip").map((chip) => chip.getBoundingClientRect());
    if (new Set(chips.map(({ x, y }) => `${x} ${y}`)).size < chips.length) faults.push("the last trick's cards are stacked");

    const pieces = shown(".notice, .marquee h1, .side, .trump, .seat__player, .banner, #trick .card, .bidding, #pile, .held, .coach");
    const boxes = pieces.map((piece) => piece.getBoundingClientRect());
    const label = (piece) => piece.closest(".seat")?.id ?? piece.className;
    boxes.forEach((a, i) => {
        if (a.left < -1 || a.top < -1 || a.right > innerWidth + 1) faults.push(`${label(pieces[i])} is cut off`);
        boxes.slice(0, i).forEach((b, j) => {
            const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
            const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
            const areNeighbors = pieces[i].parentNode === pieces[j].parentNode;
            if (across > 6 && down > 6 && !areNeighbors) faults.push(`${label(pieces[i])} covers ${label(pieces[j])}`);
        });
    });
    return faults;
}
