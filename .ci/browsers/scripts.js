import { parse } from "acorn";
import { full } from "acorn-walk";
import { data, lacking } from "./support.js";

const { builtins, regular_expressions: regexes } = data.javascript;
const INSTANCES = { document: "Document", navigator: "Navigator", crypto: "Crypto" };

// A script does not say what type a value has, so a method is looked up in all of these.
const COMMON_TYPES = [
  ...Object.values(builtins),
  ...Object.entries(data.api)
    .filter(([name]) => /^(HTML\w*|Element|Node|Document|\w*Event\w*|URL\w*|Abort\w*)$/.test(name))
    .map(([, type]) => type),
];

function lackingMember({ object, property: { name } }) {
  const type = builtins[object.name] ?? data.api[INSTANCES[object.name] ?? object.name];
  return type ? lacking(type[`${name}_static`] ?? type[name]) : [];
}

function lackingMethod(name) {
  const owners = [...COMMON_TYPES, data.api.Response, data.api.Blob].filter((type) => type[name]);
  return owners.map((type) => lacking(type[name])).sort((a, b) => a.length - b.length)[0] ?? [];
}

function checkSelector(text, report) {
  // The polyfill covers style sheets only.
  if (/:has\(./.test(text) && !text.startsWith("selector(")) report(":has()", ["firefox 115"]);
  for (const [pseudo, name] of text.matchAll(/:([a-z-]+)/g))
    report(pseudo, lacking(data.css.selectors[name]));
}

export function checkScripts(text, reportAt) {
  full(parse(text, { ecmaVersion: 2022, locations: true }), (node) => {
    const report = (what, browsers) => reportAt(node.loc.start.line, what, browsers);
    const { type, name, callee, value, regex } = node;
    if (type === "MemberExpression") report(node.property.name, lackingMember(node));
    if (callee?.property && !/^[A-Z]/.test(callee.object.name ?? ""))
      report(callee.property.name, lackingMethod(callee.property.name));
    if (callee?.name) report(callee.name, lacking(data.api.Window[callee.name]));
    if (type === "Identifier" && /^[A-Z]/.test(name))
      report(name, lacking(builtins[name] ?? data.api[name]));
    if (type === "StaticBlock")
      report("a static block", lacking(data.javascript.classes.static.initialization_blocks));
    if (/\(\?<[=!]/.test(regex?.pattern))
      report("a lookbehind", lacking(regexes.lookbehind_assertion));
    if (typeof value === "string") checkSelector(value, report);
    if (type === "TemplateElement") checkSelector(value.raw, report);
  });
}
