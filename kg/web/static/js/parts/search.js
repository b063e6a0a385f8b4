// A combobox that finds entities by any alias as one types.

import { get } from "../api.js";
import { html, setChildren } from "../dom.js";
import { count, otherNames } from "../words.js";

const PAUSE_MS = 120;
const SUGGESTIONS = 8;

function describe(entity, text) {
  const has = (name) => name.toLowerCase().includes(text.toLowerCase());
  const alias = !has(entity.name) && otherNames(entity).find(has);
  const detail = [alias && `“${alias}”`, count(entity.events, "event")].filter(Boolean).join(" · ");
  return { name: entity.name, label: entity.name, detail };
}

async function suggest(text) {
  const asTyped = { name: text, label: `Look for the phrase “${text}”`, detail: "" };
  try {
    const { items } = await get("entities", { text, limit: SUGGESTIONS });
    return items.length ? items.map((entity) => describe(entity, text)) : [asTyped];
  } catch (error) {
    return [{ ...asTyped, detail: error.message }];
  }
}

/** Calls `choose(name)`. Without it, this is a form's field that takes the chosen name. */
export function entitySearch(id, placeholder, choose) {
  let options = [];
  let active = 0;
  let listedFor;
  let timer;

  function draw(found, place = 0) {
    [options, active] = [found, place];
    setChildren(list, options.map(drawOption)).hidden = !options.length;
    input.ariaExpanded = String(!list.hidden);
    input.setAttribute("aria-activedescendant", list.hidden ? "" : `${id}-${active}`);
  }

  function drawOption({ name, label, detail }, place) {
    const state = { id: `${id}-${place}`, role: "option", "aria-selected": `${place === active}` };
    const parts = [html("span", null, label), html("small", null, detail)];
    return html("li", { ...state, onclick: () => pick(name) }, parts);
  }

  async function update() {
    const text = input.value.trim();
    const found = text ? await suggest(text) : [];
    if (text !== input.value.trim() || document.activeElement !== input) return;
    listedFor = text;
    draw(found);
  }

  function pick(name) {
    clearTimeout(timer);
    draw([]);
    input.value = choose ? "" : name;
    choose?.(name);
  }

  async function onkeydown(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && options.length) {
      event.preventDefault();
      draw(options, (active + step + options.length) % options.length);
    } else if (event.key === "Escape" && options.length) {
      event.preventDefault();
      draw([]);
    } else if (event.key === "Enter" && (choose || options.length)) {
      event.preventDefault();
      if (!options.length || listedFor !== input.value.trim()) await update();
      if (options.length) pick(options[active].name);
    }
  }

  const input = html("input", {
    id,
    name: id,
    placeholder,
    required: !choose,
    role: "combobox",
    autocomplete: "off",
    spellcheck: "false",
    "aria-label": placeholder,
    "aria-controls": `${id}-list`,
    "aria-expanded": "false",
    onkeydown,
    onblur: () => draw([]),
    oninput() {
      clearTimeout(timer);
      timer = setTimeout(update, PAUSE_MS);
    },
  });
  const onmousedown = (event) => event.preventDefault(); // Keeps the focus in the input.
  const list = html("ul.choices", { id: `${id}-list`, role: "listbox", hidden: true, onmousedown });
  return html("div.search", null, input, list);
}
