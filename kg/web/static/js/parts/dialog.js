import { button, html, setChildren } from "../dom.js";
import { sentence } from "./states.js";

/** Ask in a modal form. It stays open, showing the error, until `submit(values)` succeeds. */
export function ask({ title, text, fields, action, submit }) {
  const problem = html("p.problem", { role: "alert" });
  const confirm = html("button.primary", null, action);

  async function onsubmit(event) {
    event.preventDefault();
    confirm.disabled = true;
    try {
      await submit(Object.fromEntries(new FormData(event.target)));
      dialog.close();
    } catch (error) {
      setChildren(problem, sentence(error.message));
    }
    confirm.disabled = false;
  }

  const buttons = html(
    "div.actions",
    null,
    confirm,
    button("Cancel", () => dialog.close()),
  );
  const heading = [html("h2", null, title), text && html("p", null, text)];
  const form = html("form", { onsubmit }, heading, fields, problem, buttons);
  const dialog = html("dialog", { "aria-label": title, onclose: () => dialog.remove() }, form);
  document.body.append(dialog);
  dialog.showModal();
}
