// A read-only Cypher console. The address holds the query, so that one can be shared.

import { get, settings } from "../api.js";
import { field, html, setChildren } from "../dom.js";
import { results } from "../graph/results.js";
import { empty, load } from "../parts/states.js";
import { link, refresh } from "../router.js";
import { capitalised } from "../words.js";

const FIRST_QUERY = `MATCH (event:Event {collection: $collection})
RETURN event.date AS date, event.name AS name, event.sources AS sources
ORDER BY sources DESC
LIMIT 25`;

const withoutComments = (cypher) => cypher.replace(/^\s*\/\/.*$/gm, "");

function parameterNames(cypher) {
  const names = [...withoutComments(cypher).matchAll(/\$(\w+)/g)].map((match) => match[1]);
  return [...new Set(names)].filter((name) => name !== "collection");
}

/** JSON where it is that, else text. An id such as 12e45678 is no number. */
function typed(text) {
  try {
    const value = JSON.parse(text);
    return typeof value === "number" && `${value}` !== text ? text : value;
  } catch {
    return text;
  }
}

function exampleList(examples, chosen) {
  const entry = ({ name, description }) => {
    const attributes = {
      href: link("/cypher", { example: name }),
      id: name,
      "aria-current": name === chosen && "true",
    };
    return html(
      "a",
      attributes,
      capitalised(name.replaceAll("_", " ")),
      html("small", null, description),
    );
  };
  return html(
    "nav.examples",
    { "aria-label": "Examples" },
    html("h2.rubric", null, "Examples"),
    examples.map(entry),
  );
}

function editor(cypher, values, example) {
  const fields = html("div.fields");
  const drawFields = () => {
    const input = (name) =>
      html("input", {
        id: `p-${name}`,
        value: values[name],
        oninput: (event) => (values[name] = event.target.value),
      });
    setChildren(
      fields,
      parameterNames(text.value).map((name) => field(`$${name}`, input(name))),
    );
  };
  const onkeydown = (event) =>
    event.key === "Enter" && (event.ctrlKey || event.metaKey) && form.requestSubmit();
  const attributes = { id: "cypher", "aria-label": "Cypher", spellcheck: "false", required: true };
  const rows = Math.max(cypher.split("\n").length + 1, 6);
  const text = html("textarea", { ...attributes, rows, onkeydown, oninput: drawFields }, cypher);

  function onsubmit(event) {
    event.preventDefault();
    const source = text.value === example?.cypher ? { example: example.name } : { q: text.value };
    const given = parameterNames(text.value).map((name) => [`p.${name}`, values[name]]);
    history.pushState(
      { run: true },
      "",
      link("/cypher", { ...source, ...Object.fromEntries(given) }),
    );
    refresh();
  }

  const run = html("button.primary", { id: "run", title: "Ctrl+Enter" }, "Run");
  const form = html("form.editor", { onsubmit }, text, html("div.toolbar", null, fields, run));
  drawFields();
  return form;
}

export async function render(query) {
  const [examples, entities] = await Promise.all([get("/examples"), get("entities", { limit: 2 })]);
  const example = examples.items.find(({ name }) => name === query.get("example"));
  // That line is for Neo4j Browser. Here the fields give the values, and it would contradict them.
  if (example) example.cypher = example.cypher.replace(/^\/\/ :param .*\n/m, "");
  const cypher = example?.cypher ?? query.get("q") ?? FIRST_QUERY;
  // An example starts with this collection's main entities in place of the sample names.
  const [entity, other] = entities.items.map(({ name }) => name);
  const value = (name) =>
    query.get(`p.${name}`) ?? { entity, other }[name] ?? example?.parameters[name] ?? "";
  const values = Object.fromEntries(parameterNames(cypher).map((name) => [name, value(name)]));

  // Someone else's link shows its query, and waits to be run: it could be an expensive one.
  const output = html("div.output");
  const parameters = Object.fromEntries(
    Object.entries(values).map(([name, text]) => [name, typed(text)]),
  );
  if (example || history.state?.run) load(output, () => results(cypher, parameters));
  else
    setChildren(
      output,
      empty("Run a query", "It can read the graph, but not change it. Ctrl+Enter runs it too."),
    );

  const outside = { href: settings.neo4j_browser, target: "_blank", rel: "noreferrer" };
  const browser = html(
    "a.button",
    { ...outside, title: "`kg status` shows how to log in" },
    "Open Neo4j Browser",
  );
  const title = [html("p.kicker", null, "Read-only"), html("h1", null, "Cypher")];
  return html(
    "div.page.wide",
    null,
    html(
      "header.heading",
      null,
      html("div", null, title),
      html("div.actions", null, outside.href && browser),
    ),
    html(
      "div.console",
      null,
      html("div", null, editor(cypher, values, example), output),
      exampleList(examples.items, example?.name),
    ),
  );
}
