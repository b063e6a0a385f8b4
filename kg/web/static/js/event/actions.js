// What the user can do with an event: correct it, or pin it to set it against another.

import { get } from "../api.js";
import { when } from "../dates.js";
import { button, html } from "../dom.js";
import { correct, dateField } from "../parts/corrections.js";
import { ask } from "../parts/dialog.js";
import { menu } from "../parts/menu.js";
import { load } from "../parts/states.js";
import { toast } from "../parts/toast.js";
import { collection, link } from "../router.js";
import { review } from "../timeline/reviewing.js";
import { editEvent, tagEvents } from "./editing.js";
import { reasons } from "./quotes.js";

const RELATIONS = {
  before: "This event came before",
  after: "This event came after",
  overlapping: "This event overlaps",
  unknown: "Nothing tells whether this event came before or after",
};

let pinned = null;

function setDate(event) {
  ask({
    title: "Set the event's date",
    text: event.name,
    fields: dateField(event.date),
    action: "Set the date",
    submit: ({ date }) => correct({ kind: "event-date", event: event.id, date }),
  });
}

export const pinnedEvent = () => (pinned?.collection === collection() ? pinned.event : null);

function pin(event) {
  pinned = { event, collection: collection() };
  toast(
    "pinned. Now open another event to compare or merge the two, or select a further quote in a document",
  );
}

export function actions(event) {
  const hide = () => correct({ kind: "hide-event", event: event.id }, { event: null }).catch(toast);
  return html(
    "div.actions",
    null,
    menu(
      "Correct",
      button("Edit…", () => editEvent(event)),
      button("Set the date…", () => setDate(event)),
      button("Merge with another event…", () => pin(event)),
      button("Hide from timelines", hide),
    ),
    !event.accepted && button("Accept", () => review("accept", [event.id])),
    button("Tag…", () => tagEvents([event.id])),
    button("Pin to compare", () => pin(event)),
    html("a.button", { href: link("/graph", { around: event.id }) }, "Show in graph"),
  );
}

/** Where one sentence is all that there is, its two mentions may still be two events. */
export function splitButton(event, report) {
  if (event.mentions.length < 2 || report.origin === "selected") return null;
  const alone = report.mentions.length === event.mentions.length;
  const mentions = report.mentions.slice(alone ? -1 : 0).map(({ id }) => id);
  const wish = { kind: "split-event", event: event.id, mentions };
  const attributes = { class: "quiet", title: "Make this report an event of its own" };
  return button("Split off", () => correct(wish).catch(toast), attributes);
}

/** How the event stands to the pinned one, if there is one. */
export function comparison(event) {
  const other = pinnedEvent();
  if (!other || other.id === event.id) return null;
  const unpin = () => {
    pinned = null;
    section.remove();
  };
  const merge = () =>
    correct({ kind: "merge-events", events: [other.id, event.id] }).then(unpin, toast);
  const order = html("div");
  load(order, async () => {
    const { relation, evidence } = await get(`events/${event.id}/order/${other.id}`);
    const named = html("b", null, other.name);
    return [
      html("p", null, `${RELATIONS[relation]} `, named, ` (${when(other)}).`),
      reasons(evidence),
    ];
  });
  const buttons = html(
    "div.actions",
    null,
    button("Merge: they are one event", merge),
    button("Unpin", unpin),
  );
  const section = html(
    "section.comparison",
    null,
    html("h3", null, "Against the pinned event"),
    order,
    buttons,
  );
  return section;
}
