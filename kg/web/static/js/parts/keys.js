// "/" searches, Escape closes, and j and k step through a timeline's events.

import { closeEvent } from "../event/panel.js";
import { go, parameters } from "../router.js";

function step(direction) {
  const links = [...document.querySelectorAll("#view a[data-event]")];
  const focused = links.indexOf(document.activeElement);
  const from = focused >= 0 ? focused : links.findIndex((link) => link.ariaCurrent);
  const next = links[from + direction];
  next?.focus();
  if (next && parameters().has("event")) go(next.href, { replace: true });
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
  Escape: escape,
};

export function listenForKeys() {
  document.addEventListener("keydown", (event) => {
    const busy = event.target.closest("input, textarea, select, dialog");
    if (busy || event.metaKey || event.ctrlKey || event.altKey || !ACTIONS[event.key]) return;
    event.preventDefault();
    ACTIONS[event.key]();
  });
}
