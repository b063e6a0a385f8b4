import { html } from "../dom.js";

/** A button that unfolds links and buttons, and folds up when one is chosen or focus leaves. */
export function menu(label, ...items) {
  const close = () => (element.open = false);
  const onfocusout = (event) => {
    if (event.relatedTarget && !element.contains(event.relatedTarget)) close();
  };
  const choices = html("div.choices", { onclick: close }, items);
  const element = html("details.menu", { onfocusout }, html("summary", null, label), choices);
  return element;
}

document.addEventListener("pointerdown", (event) => {
  for (const open of document.querySelectorAll(".menu[open]"))
    open.open = open.contains(event.target);
});
