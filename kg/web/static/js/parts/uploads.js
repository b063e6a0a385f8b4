// Sends files to the server, one at a time. They can be dropped anywhere on the page.

import { address, request, settings } from "../api.js";
import { button, field, html, setChildren } from "../dom.js";
import { collection, go, link, refresh } from "../router.js";
import { count } from "../words.js";
import { ask } from "./dialog.js";
import { checkProgress, progressBar } from "./progress.js";
import { sentence } from "./states.js";

const NAMES_SHOWN = 5;

// These outlive the view, which is drawn again as documents come in.
const status = html("p", { role: "status" });
const refusals = html("ul.problem");
const date = html("input", { id: "upload-date", placeholder: "YYYY-MM-DD", size: 12 });
const picker = html("input", { type: "file", multiple: true, hidden: true, onchange: sendPicked });

const sending = new Set();
const named = (file) => ({ file, name: file.name });

function sendPicked() {
  upload([...picker.files].map(named));
  picker.value = "";
}

function send({ file, folder }, within, choice) {
  if (file.size > settings.upload_bytes) {
    const limit = `${settings.upload_bytes / 2 ** 20} MB`;
    throw new Error(`it is larger than the limit of ${limit}; use \`kg ingest\` for it`);
  }
  const query = { name: file.name, folder, date: date.value.trim(), if_taken: choice };
  const url = address("uploads", query, within);
  return request(url, { method: "POST", body: file });
}

/** A file whose name a different one has is skipped at first, and the user is asked about it. */
async function upload(files, within = collection(), choice = "skip") {
  if (location.pathname !== "/documents") go(link("/documents"));
  if (!sending.size) refusals.querySelectorAll(choice === "skip" ? "li" : ".taken").forEach(drop);
  sending.add(files);
  const taken = [];
  for (const [place, entry] of files.entries()) {
    status.textContent = `Sending ${entry.name} (${place + 1} of ${files.length})…`;
    try {
      const records = await send(entry, within, choice);
      if (!records.length) taken.push(entry);
      for (const { source, error } of records) if (error) refuse("li", source, error);
      if (progressBar.hidden) checkProgress();
    } catch (error) {
      refuse("li", entry.name, error.message);
    }
  }
  sending.delete(files);
  status.textContent = "";
  refresh();
  if (taken.length) askAbout(taken, within);
}

const drop = (element) => element.remove();

function refuse(kind, name, reason) {
  refusals.append(html(kind, null, `${name}: `, sentence(reason)));
}

function askAbout(taken, within) {
  for (const { name } of taken) refuse("li.taken", name, "not added: another file has its name");
  const names = taken.slice(0, NAMES_SHOWN).map(({ name }) => `“${name}”`);
  const more = taken.length > NAMES_SHOWN ? ` and ${taken.length - NAMES_SHOWN} more` : "";
  const choices = [
    html("option", { value: "keep-both" }, "Keep both, and number the new one"),
    html("option", { value: "replace" }, "Replace the earlier one"),
  ];
  ask({
    title: `${taken.length > 1 ? `${count(taken.length, "name")} are` : "This name is"} in use`,
    text: `The collection has a different file called ${names.join(", ")}${more}.`,
    fields: field("Keep both?", html("select", { name: "choice" }, choices)),
    action: "Add",
    submit: ({ choice }) => void upload(taken, within, choice),
  });
}

/** The files of a dropped file or folder, named by their whole path: a name is an id. */
async function filesOf(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
    const path = entry.fullPath.split("/").slice(1);
    return [{ file, name: path.join(" - "), folder: path.slice(0, -1).join("/") }];
  }
  const [reader, files] = [entry.createReader(), []];
  for (;;) {
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!batch.length) return files;
    for (const child of batch)
      if (!child.name.startsWith(".")) files.push(...(await filesOf(child)));
  }
}

export function acceptDrops() {
  // Only this page has the files that are still to be sent, so the browser asks before it leaves.
  addEventListener("beforeunload", (event) => sending.size && event.preventDefault());
  const hint = (shown) => document.body.classList.toggle("dropping", shown);
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    hint(true);
  });
  addEventListener("dragleave", (event) => event.relatedTarget || hint(false));
  addEventListener("drop", async (event) => {
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    if (!items.length) return;
    event.preventDefault();
    hint(false);
    const found = items.map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry ? filesOf(entry) : named(item.getAsFile());
    });
    upload((await Promise.all(found)).flat());
  });
}

export function dropZone() {
  return html(
    "section.drop",
    null,
    html(
      "div",
      null,
      html("h2", null, "Drop files or folders here"),
      html("p", null, "Text, PDF, scans, office files, web pages, mail, chat and archives."),
      status,
      html("div", { role: "alert" }, refusals),
    ),
    field("Date for files with none", date),
    button("Choose files", () => picker.click(), { class: "primary", id: "choose-files" }),
    picker,
  );
}
