// While the game loads at a link, the first screen says what the link holds, and offers nothing else.
{
  // By the word that starts the link's fragment.
  const INVITATIONS = {
    deal: ["A shared deal", "Someone has sent you a hand of Spades to play."],
    table: ["A shared table", "Someone has sent you the house rules that they play by."],
    challenge: ["A challenge", "Play the same cards as a friend, and compare your scores."],
    reply: ["A reply to your challenge", "A friend has played your cards. See how you compare."],
    live: ["A table with people", "You are invited to play Spades with others, live."],
  };
  const html = document.documentElement;
  const heading = document.createElement("h2");
  const words = document.createElement("p");
  const panel = Object.assign(document.createElement("div"), { className: "invitation" });
  panel.append(heading, words);

  const show = () => {
    const kind = location.hash.toLowerCase().match(/^#([a-z]+)-/)?.[1];
    const isInvited = Object.hasOwn(INVITATIONS, kind) && !html.hasAttribute("data-ready");
    html.toggleAttribute("data-invited", isInvited);
    spadesLoader.invitation = isInvited ? INVITATIONS[kind][0] : "";
    if (!isInvited) return panel.remove();
    [heading.textContent, words.textContent] = INVITATIONS[kind];
    document.querySelector(".playbill--opening")?.prepend(panel);
    // A press made before the link was pasted in must not lead elsewhere.
    document.querySelector("[data-pressed-early]")?.removeAttribute("data-pressed-early");
  };
  addEventListener("hashchange", show);
  spadesLoader.updateInvitation = show;
  spadesLoader.importLive = () => import(`./app-${html.dataset.version}/live.js`);
  show();
}
