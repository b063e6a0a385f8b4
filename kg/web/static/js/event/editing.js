// The dialogs by which the user adds facts and quotes, and mends a row's words.

import { address, request } from "../api.js";
import { field, html } from "../dom.js";
import { announce, correct } from "../parts/corrections.js";
import { ask } from "../parts/dialog.js";

const FACTUALITIES = ["happened", "planned", "possible", "denied"];

const lines = (text) =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
const area = (name, text, attributes) => html("textarea", { name, rows: 3, ...attributes }, text);
const parties = (names) => field("Who is in it, one a line", area("entities", names.join("\n")));

/** `passage` is the `document`, `quote` and `at` of a selection, if the fact comes from one. */
export function addFact({ entities = [], date, passage }) {
  const day = html("input", { name: "date", value: date, placeholder: "YYYY-MM-DD" });
  ask({
    title: "Add a fact",
    fields: [
      field("What happened", area("text", passage?.quote ?? "", { required: true })),
      field("A day, a month or a year", day),
      parties(entities),
    ],
    action: "Add",
    submit: ({ text, date, entities }) =>
      correct({
        kind: "add-event",
        text,
        date: date || null,
        entities: lines(entities),
        ...passage,
      }),
  });
}

export function importEvents() {
  const orders = { "": "Tell from the file", true: "Day first", false: "Month first" };
  const option = ([value, label]) => html("option", { value }, label);
  ask({
    title: "Import a chronology",
    text: "A table in CSV or XLSX, with columns such as Date, Fact and Parties.",
    fields: [
      field("File", html("input", { name: "file", type: "file", required: true })),
      field("03/04/2020 is", html("select", { name: "order" }, Object.entries(orders).map(option))),
    ],
    action: "Import",
    async submit({ file, order }) {
      const url = address("corrections/imports", { name: file.name, day_first: order });
      announce(await request(url, { method: "POST", body: file }));
    },
  });
}

export function editEvent(event) {
  const option = (name) => html("option", { selected: name === event.factuality }, name);
  const changed = (value, old) => (value.trim() === (old ?? "") ? null : value);
  ask({
    title: "Edit this row",
    text: "Its quotes stay as they are, and the original can be brought back.",
    fields: [
      field("What happened", area("name", event.name, { required: true })),
      field("Did it happen?", html("select", { name: "factuality" }, FACTUALITIES.map(option))),
      parties(event.entities),
      field("Note", area("note", event.note ?? "")),
    ],
    action: "Save",
    submit({ name, factuality, entities, note }) {
      const names = lines(entities);
      return correct({
        kind: "edit-event",
        event: event.id,
        name: changed(name, event.name),
        factuality: changed(factuality, event.factuality),
        note: changed(note, event.note),
        add_entities: names.filter((each) => !event.entities.includes(each)),
        remove_entities: event.entities.filter((each) => !names.includes(each)),
      });
    },
  });
}

export function tagEvents(events) {
  ask({
    title: events.length > 1 ? `Tag ${events.length} rows` : "Tag this row",
    fields: field("Tag", html("input", { name: "tag", required: true })),
    action: "Tag",
    submit: ({ tag }) =>
      correct({ kind: "tag-event", event: events[0], others: events.slice(1), tag }),
  });
}
