import { html } from "../dom.js";

const MEANINGS = {
  planned: "The sources say that it was to happen, not that it did.",
  possible: "The sources present it as uncertain or conditional.",
  denied: "The sources say that it did not happen.",
  disputed: "The sources disagree about it.",
  corrected: "A user has corrected what was extracted.",
};

export function mark(name) {
  return name in MEANINGS && html(`span.mark.${name}`, { title: MEANINGS[name] }, name);
}

/** What a reader must know before relying on an event. */
export function marks(event) {
  return [event.factuality, event.disputed && "disputed", event.corrected && "corrected"].map(mark);
}

export function presumed(event) {
  const title = "No words date it; the date is presumed from the document that reports it.";
  return event.basis === "presumed" && html("span.presumed", { title }, "presumed");
}
