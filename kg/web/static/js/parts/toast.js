import { button, html } from "../dom.js";
import { sentence } from "./states.js";

const SECONDS = 10;

/** Show a message or an Error for a while, perhaps with one action. */
export function toast(message, label, action) {
  const act = () => {
    element.remove();
    action();
  };
  const text = html("span", null, sentence(message.message ?? message));
  const element = html("div.toast", null, text, label && button(label, act));
  document.getElementById("toasts").replaceChildren(element);
  setTimeout(() => element.remove(), SECONDS * 1000);
}
