import { get } from "../api.js";
import { button, field, html, setChildren } from "../dom.js";
import { go, link, parameters } from "../router.js";
import { count } from "../words.js";
import { ask } from "./dialog.js";
import { menu } from "./menu.js";
import { progressBadge } from "./progress.js";
import { entitySearch } from "./search.js";
import { load } from "./states.js";

const SECTIONS = [
  ["Timelines", "/", "/timeline"],
  ["Search", "/search"],
  ["Graph", "/graph"],
  ["Documents", "/documents", "/document"],
  ["Review", "/review"],
  ["Cypher", "/cypher"],
];
const nav = html("nav", { "aria-label": "Sections" });

function newCollection() {
  const name = html("input", { name: "c", required: true, maxlength: 100, pattern: "[^\\/]+" });
  ask({
    title: "New collection",
    text: "A collection is one case or project. It is kept once it has a document.",
    fields: field("Name, without a slash", name),
    action: "Create",
    submit: ({ c }) => go(link("/documents", { c: c.trim() })),
  });
}

async function collectionLinks() {
  const { items } = await get("/collections", { limit: 1000 });
  return items.map(({ name, documents }) =>
    html(
      "a",
      { href: link("/", { c: name }) },
      name,
      html("small", null, count(documents, "document")),
    ),
  );
}

export function drawMasthead(collection) {
  const known = html("div");
  const switcher = menu(collection, known, button("New collection…", newCollection));
  switcher.addEventListener("toggle", () => switcher.open && load(known, collectionLinks));
  switcher.title = "Collection";
  const open = (entity) =>
    go(link(location.pathname === "/graph" ? "/graph" : "/timeline", { entity }));
  const logo = html("img", { src: "/static/icon.svg", alt: "" });
  setChildren(
    document.getElementById("masthead"),
    html("a.brand", { href: link("/") }, logo, html("span", null, "chronokg")),
    switcher,
    nav,
    progressBadge,
    entitySearch("find", "Find a name", open),
  );
}

export function markSection() {
  // The graph opens on the entity that one was looking at.
  const href = (path) =>
    link(path, path === "/graph" ? { entity: parameters().get("entity") } : {});
  const links = SECTIONS.map(([label, ...paths]) =>
    html(
      "a",
      { href: href(paths[0]), "aria-current": paths.includes(location.pathname) && "page" },
      label,
    ),
  );
  setChildren(nav, links);
}
