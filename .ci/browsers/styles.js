import { generate, parse, walk } from "css-tree";
import { data, isHarmless, lacking } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;
const UNCHECKED_BLOCKS = ["page", "font-face", "supports"];

/** Functions are filed under the type that they give, as color-mix() is under color. */
const functionNamed = (name) =>
  types[name] ?? Object.values(types).find((type) => type[name])?.[name];

function featureOfValue(node, property) {
  if (node.type === "Function") return functionNamed(node.name);
  if (node.type === "Dimension") return types.length[node.unit];
  if (node.type === "Identifier") return properties[property]?.[node.name];
  if (node.type === "Operator" && node.value === "/" && property === "content")
    return properties.content.alt_text;
}

function checkDeclaration(node, siblings, report) {
  const { property } = node;
  if (isHarmless(properties[property])) return;
  const prefixed = siblings.some((it) => it.property === `-webkit-${property}`);
  const lacksBoth = (it) => !prefixed || lacking(properties[property], "-webkit-").includes(it);
  report(node, property, lacking(properties[property]).filter(lacksBoth));
  if (prefixed) return;
  if (property === "text-decoration" && node.value.children.size > 1)
    report(node, generate(node), lacking(properties[property]["includes_color-and-style"]));

  // A browser drops a value that it cannot read and keeps the one before, unless it holds a var().
  const hasFallback =
    siblings.find((it) => it.property === property) !== node &&
    !property.startsWith("--") &&
    !generate(node).includes("var(");
  if (!hasFallback)
    walk(node.value, (it) => report(it, generate(it), lacking(featureOfValue(it, property))));
}

export function checkStyles(text, reportAt) {
  const report = (node, what, browsers) => reportAt(node.loc?.start.line, what, browsers);
  walk(parse(text, { positions: true, parseCustomProperty: true }), function (node) {
    if (this.atrulePrelude && this.atrule.name === "supports") return;
    if (node.type === "Declaration" && !UNCHECKED_BLOCKS.includes(this.atrule?.name))
      checkDeclaration(node, this.block.children.toArray(), report);
    // The parser leaves a nested rule raw unless it starts with &.
    if (this.rule && ["Rule", "Atrule", "Raw"].includes(node.type))
      report(node, "a nested rule", lacking(selectors.nesting));
    if (node.type === "Atrule") report(node, `@${node.name}`, lacking(atRules[node.name]));
    if (node.type === "FeatureRange" && node.kind === "media")
      report(node, generate(node), lacking(atRules.media.range_syntax));
    if (node.type === "Feature" && node.kind === "media")
      report(node, node.name, lacking(atRules.media[node.name]));
    if (node.type.startsWith("Pseudo") && !node.name.startsWith("-"))
      report(node, `:${node.name}`, lacking(selectors[node.name]));
  });
}
