// While the game loads at a link or a live table, the first screen says so, and offers nothing else.
{
  // By the word that starts the link's fragment.
  const INVITATIONS = {
    deal: ["A shared deal", "Someone has sent you a hand of Spades to play."],
    table: ["A shared table", "Someone has sent you the house rules that they play by."],
    challenge: ["A challenge", "Play the same cards as a friend, and compare your scores."],
    reply: ["A reply to your challenge", "A friend has played your cards. See how you compare."],
    live: ["A table with people", "You are invited to play Spades with others, live."],
  };
  const RETURNING = ["Back to the table", "Your seat and your cards are kept."];
  let isReturning = false;
  try {
    // The mark that spades/ui/features/live/arriving.py leaves for a reload.
    isReturning = `spades:${new URL("./", location).pathname}:at-live-table` in sessionStorage;
  } catch {
    // Storage is blocked.
  }
  if (isReturning) spadesLoader.removeStill();
  const html = document.documentElement;
  const heading = document.createElement("h2");
  const words = document.createElement("p");
  const panel = Object.assign(document.createElement("div"), { className: "invitation" });
  panel.append(heading, words);

  const show = () => {
    const kind = location.hash.toLowerCase().match(/^#([a-z]+)-/)?.[1];
    const invitation = Object.hasOwn(INVITATIONS, kind) ? INVITATIONS[kind] : isReturning && RETURNING;
    const isInvited = Boolean(invitation) && !html.hasAttribute("data-ready");
    html.toggleAttribute("data-invited", isInvited);
    spadesLoader.invitation = isInvited ? invitation[0] : "";
    if (!isInvited) return panel.remove();
    [heading.textContent, words.textContent] = invitation;
    document.querySelector(".playbill--opening")?.prepend(panel);
    // A press made before the link was pasted in must not lead elsewhere.
    document.querySelector("[data-pressed-early]")?.removeAttribute("data-pressed-early");
  };
  addEventListener("hashchange", show);
  spadesLoader.updateInvitation = show;
  spadesLoader.importLive = () => import(`./app-${html.dataset.version}/live.js`);
  show();
}
