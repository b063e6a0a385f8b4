// The dialogs by which the user corrects documents and entities. Each correction can be undone.

import { get, post, remove } from "../api.js";
import { field, html } from "../dom.js";
import { amended, go, refresh } from "../router.js";
import { otherNames, titleOf } from "../words.js";
import { ask } from "./dialog.js";
import { entitySearch } from "./search.js";
import { toast } from "./toast.js";

export async function undo(correction) {
  await remove(`corrections/${correction.number}`);
  toast(`undone: ${correction.description}`);
  refresh();
}

/** `changes` amend the address where the correction makes it out of date. */
export async function correct(wish, changes = {}) {
  announce(await post("corrections", wish), changes);
}

export function announce(correction, changes = {}) {
  const [before, after] = [amended({}), amended(changes)];
  history.replaceState(null, "", after);
  toast(`done: ${correction.description}`, "Undo", () => {
    if (amended({}) === after) history.replaceState(null, "", before);
    undo(correction).catch(toast);
  });
  refresh();
}

export function dateField(value) {
  const input = html("input", { name: "date", value, required: true, placeholder: "YYYY-MM-DD" });
  return field("A day, a month or a year", input);
}

export function dateDocument(record) {
  ask({
    title: "Set the date of publication",
    text: `“${titleOf(record)}” is read again, so that words like “yesterday” get their dates.`,
    fields: dateField(record.date),
    action: "Set the date",
    submit: ({ date }) => correct({ kind: "document-date", document: record.id, date }),
  });
}

export function labelDocument(record) {
  const input = html("input", { name: "label", value: record.exhibit, required: true });
  ask({
    title: "Give it an exhibit label",
    text: `Citations of “${titleOf(record)}” will use it.`,
    fields: field("Label, such as Exhibit 12", input),
    action: "Set the label",
    submit: ({ label }) => correct({ kind: "label-document", document: record.id, label }),
  });
}

export function removeDocument(record, next) {
  ask({
    title: "Remove this document?",
    text: `“${titleOf(record)}” goes, with its attachments, duplicates and corrections. This cannot be undone.`,
    action: "Remove",
    async submit() {
      await remove("document", { id: record.id });
      if (next) go(next, { replace: true });
      refresh();
    },
  });
}

export function renameEntity(entity) {
  ask({
    title: `Rename ${entity.name}`,
    fields: field("Name", html("input", { name: "name", value: entity.name, required: true })),
    action: "Rename",
    async submit({ name }) {
      const { items } = await get("entities", { text: name.trim() });
      const goesBy = (alias) => alias.toLowerCase() === name.trim().toLowerCase();
      const other = items.find(({ id, aliases }) => id !== entity.id && aliases.some(goesBy));
      if (other) offerMerge(entity, other);
      else await correct({ kind: "rename-entity", entity: entity.name, name }, { entity: name });
    },
  });
}

function offerMerge(entity, other) {
  ask({
    title: `${other.name} has that name already`,
    text: `If ${entity.name} is the same, merge the two. If not, cancel, and choose a name that tells them apart.`,
    action: "Merge",
    submit: () => correct({ kind: "merge-entities", entities: [other.id, entity.id] }),
  });
}

export function mergeEntity(entity) {
  ask({
    title: `Merge ${entity.name} with another name`,
    text: "Their events become one timeline.",
    fields: entitySearch("other", "The same person or organisation"),
    action: "Merge",
    submit: ({ other }) => correct({ kind: "merge-entities", entities: [entity.name, other] }),
  });
}

export function splitEntity(entity) {
  const names = otherNames(entity).map((name) => html("option", null, name));
  ask({
    title: `Split a name off ${entity.name}`,
    text: "It becomes an entity of its own, and takes its events along.",
    fields: field("This means someone else", html("select", { name: "name" }, names)),
    action: "Split",
    submit: ({ name }) =>
      correct({ kind: "split-entity", entity: entity.name, name }, { entity: entity.name }),
  });
}
