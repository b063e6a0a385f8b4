// Builds elements. Strings always become text nodes, so a document's markup can never run.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  return setChildren(element, children);
}

/** Children may be nested lists; false, null and undefined are left out. */
export function setChildren(element, ...children) {
  const wanted = children.flat(Infinity).filter((child) => child !== false && child != null);
  element.replaceChildren(...wanted);
  return element;
}

/** html("a.button", {href}, "Text") */
export function html(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = fill(document.createElement(tag), attributes, children);
  if (classes.length) element.classList.add(...classes);
  return element;
}

export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** If `act` returns a promise, presses are ignored until it settles, as is a double click's second. */
export function button(label, act, attributes) {
  let acting = false;
  let slow = false;
  async function onclick(event) {
    if (acting || (slow && event.detail > 1)) return;
    const outcome = act(event);
    if (!(outcome instanceof Promise)) return;
    acting = slow = true;
    await outcome.finally(() => (acting = false));
  }
  return html("button", { type: "button", onclick, ...attributes }, label);
}

export function field(label, input) {
  return html("label.field", null, html("span", null, label), input);
}
