// "/" searches, Escape closes, j and k step through a timeline's events, and others review them.

import { closeEvent } from "../event/panel.js";
import { go, parameters } from "../router.js";
import { chosenRows, review, rowInHand } from "../timeline/reviewing.js";

function step(direction) {
  const links = [...document.querySelectorAll("#view a[data-event]")];
  const focused = links.indexOf(document.activeElement);
  const from = focused >= 0 ? focused : links.findIndex((link) => link.ariaCurrent);
  const next = links[from + direction];
  next?.focus();
  if (next && parameters().has("event")) go(next.href, { replace: true });
}

/** The focus moves on at once, so that the next key need not wait for the server. */
function decide(verdict) {
  const events = chosenRows();
  if (!events.length) return;
  step(1);
  review(verdict, events);
}

function escape() {
  const menu = document.querySelector(".menu[open]");
  if (!menu) return closeEvent();
  menu.open = false;
  menu.querySelector("summary").focus();
}

const ACTIONS = {
  "/": () =>
    (document.querySelector("#view .hero input") ?? document.getElementById("find")).focus(),
  j: () => step(1),
  k: () => step(-1),
  a: () => decide("accept"),
  d: () => decide("dismiss"),
  x: () => rowInHand()?.querySelector(".tick").click(),
  X: () => document.getElementById("review-X")?.click(),
  t: () => document.getElementById("review-t")?.click(),
  Escape: escape,
};

export function listenForKeys() {
  document.addEventListener("keydown", (event) => {
    const busy = event.target.closest("input:not(.tick), textarea, select, dialog");
    if (busy || event.metaKey || event.ctrlKey || event.altKey || !ACTIONS[event.key]) return;
    event.preventDefault();
    ACTIONS[event.key]();
  });
}
