import { html } from "../dom.js";

const MEANINGS = {
  planned: "The sources say that it was to happen, not that it did.",
  possible: "The sources present it as uncertain or conditional.",
  denied: "The sources say that it did not happen.",
  disputed: "The sources disagree about it.",
  corrected: "A user has corrected what was extracted.",
  added: "A user wrote it.",
  edited: "A user has changed its words.",
  accepted: "A user has checked it.",
  "other party": "The entity is its recipient, a companion or a counterparty.",
  place: "The entity is where it happened.",
};
const ROLES = { ARG2: "other party", PLACE: "place" };

export function mark(name) {
  return name in MEANINGS && html("span.mark", { class: name, title: MEANINGS[name] }, name);
}

/** What a reader must know before relying on an event. */
export function marks(event) {
  const changed = event.added
    ? "added"
    : event.original
      ? "edited"
      : event.corrected && "corrected";
  const states = [
    event.disputed && "disputed",
    changed,
    event.accepted && !event.added && "accepted",
  ];
  return [event.factuality, ...states, ROLES[event.role]].map(mark);
}

export function speaker({ name, mentions }) {
  const source = mentions[0]?.according_to;
  return !!source && !name.includes(source) && html("span.speaker", null, `according to ${source}`);
}

export function presumed(event) {
  const title = "No words date it; the date is presumed from the document that reports it.";
  return event.basis === "presumed" && html("span.presumed", { title }, "presumed");
}
