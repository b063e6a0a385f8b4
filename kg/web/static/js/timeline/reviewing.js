// Accepting, dismissing and tagging rows: those that are ticked, or else the one in hand.

import { get } from "../api.js";
import { button, html } from "../dom.js";
import { tagEvents } from "../event/editing.js";
import { correct } from "../parts/corrections.js";
import { toast } from "../parts/toast.js";
import { amended, parameters } from "../router.js";
import { number } from "../words.js";

const boxes = (state = "") => [...document.querySelectorAll(`#view .row .tick${state}`)];

export const rowInHand = () =>
  document.activeElement.closest("#view .row") ??
  document.querySelector("#view .row:has([aria-current])");

export function chosenRows() {
  const chosen = boxes(":checked").length
    ? boxes(":checked")
    : [rowInHand()?.querySelector(".tick")];
  return chosen.filter(Boolean).map((box) => box.value);
}

/** `verdict` is "accept" or "dismiss". */
export async function review(verdict, events = chosenRows()) {
  if (!events.length) return toast("tick some rows first, or step to one with `j`");
  const closing = verdict === "dismiss" && events.includes(parameters().get("event"));
  await correct({ kind: `${verdict}-events`, events }, closing ? { event: null } : {}).catch(toast);
}

export const tickBox = (event) =>
  html("input.tick", {
    type: "checkbox",
    value: event.id,
    tabindex: -1,
    "aria-label": `Choose “${event.name}”`,
  });

export async function reviewBar(filters) {
  const { total } = await get("timeline", {
    ...filters,
    top: null,
    review: "unreviewed",
    limit: 1,
  });
  const left = html(
    "a",
    { href: amended({ review: "unreviewed" }) },
    `${number(total)} left to review`,
  );
  const tickAll = () => {
    const ticked = boxes(":not(:checked)").length > 0;
    for (const box of boxes()) box.checked = ticked;
  };
  const tag = () => (chosenRows().length ? tagEvents(chosenRows()) : review());
  const quiet = (label, key, act) =>
    button(label, act, { class: "quiet", id: `review-${key}`, title: `Key: ${key}` });
  return html(
    "span.reviewing",
    null,
    total ? left : "All reviewed",
    quiet("Tick all", "X", tickAll),
    quiet("Accept", "a", () => review("accept")),
    quiet("Dismiss", "d", () => review("dismiss")),
    quiet("Tag…", "t", tag),
  );
}
