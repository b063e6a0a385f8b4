// Keeps the reader's place while a view is drawn again, or the page is loaded again.

import { amended } from "../router.js";

const rows = () => document.querySelectorAll("#view .row").length;

export const place = () => ({ scroll: scrollY, rows: rows() });

export function keepPlaceOverReload() {
  addEventListener("pagehide", () => {
    sessionStorage.place = JSON.stringify({ ...place(), address: amended({}) });
  });
  const kept = JSON.parse(sessionStorage.place ?? "null");
  return kept?.address === amended({}) ? kept : undefined;
}

/** Rows off the screen have only an estimated height, so it takes a few frames to get there. */
export async function revealOpenRow() {
  for (let frame = 0; frame < 4; frame++) {
    document.querySelector("#view .row [aria-current]")?.scrollIntoView({ block: "center" });
    await new Promise(requestAnimationFrame);
  }
}

/** Return what gives the focus, and any text that is being typed, to the element's successor. */
export function focusKeeper(within) {
  const old = within.contains(document.activeElement) ? document.activeElement : null;
  const typing = old?.matches("input") && old.value !== old.defaultValue;
  return () => {
    const successor = old?.id && document.getElementById(old.id);
    if (!successor) return false;
    successor.focus({ preventScroll: true });
    if (typing) successor.value = old.value;
    if (old.selectionStart != null)
      successor.setSelectionRange(old.selectionStart, old.selectionEnd);
    return true;
  };
}

/** A view that is returned to shows what its address says, not what was typed to leave it. */
export function forgetTyping(view) {
  for (const input of view.querySelectorAll("input:not([type=checkbox], [type=file])"))
    input.value = input.defaultValue;
}
