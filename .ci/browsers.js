// Fails if a page's CSS or JavaScript uses something that the oldest supported browsers lack, going by MDN's data.
// It checks `templates/`, or the folder that it is given.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { parse as parseScript } from "acorn";
import { ancestor } from "acorn-walk";
import { parse as parseStyles, walk } from "css-tree";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
/** docs/phones.md names these too. */
const OLDEST = { safari_ios: "16.4", chrome: "111", chrome_android: "111", firefox: "121" };
/** A page is whole without these. */
const OPTIONAL =
  /^(-webkit-)?(cursor|resize|user-select|touch-callout|tap-highlight-color|text-size-adjust|scrollbar-.*)$/;

/** The oldest browsers that lack a feature. `prefix` is the one that it is written with. */
function lacking(feature, prefix = "") {
  return Object.keys(feature?.__compat ? OLDEST : {}).filter((browser) => {
    const isOld = (version) =>
      version && version.replace("≤", "").localeCompare(OLDEST[browser], "en", { numeric: true }) <= 0;
    const works = (each) =>
      isOld(each.version_added) &&
      !isOld(each.version_removed) &&
      !each.flags &&
      !each.alternative_name &&
      (each.prefix ?? prefix) === prefix;
    return ![feature.__compat.support[browser]].flat().some(works);
  });
}

/** Every feature of that name, at any depth. */
function* named(tree, name) {
  for (const [key, feature] of Object.entries(tree ?? {})) {
    if (key === name) yield feature;
    if (key !== "__compat") yield* named(feature, name);
  }
}

/** A name that has several meanings is reported only if none of them works. */
function lackingAll(features) {
  const results = features.filter(Boolean).map((feature) => lacking(feature));
  return results.some((browsers) => !browsers.length) ? [] : (results[0] ?? []);
}

function checkStyles(text, report) {
  const { css } = data;
  const rules = [];
  function lackedBy(node, declaration) {
    const property = css.properties[declaration?.property];
    switch (node.type) {
      case "Declaration": {
        const [, prefix, name] = node.property.match(/^(-webkit-)?(.*)/);
        return lacking(css.properties[node.property] ?? css.properties[name], prefix);
      }
      case "Identifier":
        return lackingAll([...named(property, node.name)]);
      case "Function":
        return lackingAll([...named(css.types, node.name), ...named(property, node.name)]);
      case "Dimension":
        return lacking(css.types.length[node.unit]);
      case "Atrule":
        return lacking(css["at-rules"][node.name]);
      case "Feature":
        return lacking(css["at-rules"][node.kind]?.[node.name]);
      case "PseudoClassSelector":
      case "PseudoElementSelector":
        return lacking(css.selectors[node.name]);
      case "Rule":
        return rules.length > 0 ? lacking(css.selectors.nesting) : [];
      default:
        return [];
    }
  }
  // What the parser cannot read, such as a nested rule with no `&`, would otherwise go unchecked.
  const onParseError = (error) => report(error.line, "this syntax", ["the checker"]);
  walk(parseStyles(text, { positions: true, parseCustomProperty: true, onParseError }), {
    enter(node) {
      if (OPTIONAL.test(node.property) || (node.type === "Atrule" && node.name === "supports")) return walk.skip;
      report(
        node.loc?.start.line,
        node.property ?? node.name ?? node.unit ?? "nesting",
        lackedBy(node, this.declaration),
      );
      if (node.type === "Rule") rules.push(node);
    },
    leave: (node) => node.type === "Rule" && rules.pop(),
  });
}

/** The members of the built-in objects, by name. */
const members = new Map();
for (const object of [...Object.values(data.api), ...Object.values(data.javascript.builtins)]) {
  for (const [key, feature] of Object.entries(object)) {
    // TypeScript refuses what is experimental, and many of those names are everyday words.
    const isStandard = feature.__compat?.status?.standard_track && !feature.__compat.status.experimental;
    const name = key.replace(/^(.*)_event$/, "on$1");
    if (isStandard || !lacking(feature).length) members.set(name, [...(members.get(name) ?? []), feature]);
  }
}

/**
 * A member is known only by its name, unless it is of a global such as `Object` or `navigator`. So it is reported
 * only if our own code has no property of that name. What is used with `?.` is taken to be optional.
 */
function checkScript(text, report, ownNames) {
  const globalOf = (name = "") => data.api[name] ?? data.javascript.builtins[name];
  ancestor(parseScript(text, { ecmaVersion: 2022, sourceType: "module", locations: true }), {
    Identifier: ({ name, loc }) => report(loc.start.line, name, lacking(globalOf(name) ?? data.api.Window[name])),
    MemberExpression(node, _, parents) {
      const { object, property, computed, optional, loc } = node;
      if (computed || optional || parents.at(-2).optional) return;
      const owner = globalOf(
        object.name?.replace(/^(navigator|document|window)$/, (all) => all[0].toUpperCase() + all.slice(1)),
      );
      const exact = owner?.[`${property.name}_static`] ?? owner?.[property.name];
      const byName = ownNames.has(property.name) ? [] : (members.get(property.name) ?? []);
      report(loc.end.line, property.name, exact ? lacking(exact) : lackingAll(byName));
    },
  });
}

const folder = process.argv[2] ?? "templates";
const files = readdirSync(folder, { recursive: true }).filter((file) => /\.(css|js|ts)$/.test(file));
const texts = new Map(files.map((file) => [join(folder, file), readFileSync(join(folder, file), "utf8")]));
const scripts = [...texts].filter(([file]) => !file.endsWith(".css")).map(([, text]) => text);
const ownNames = new Set(scripts.join("\n").match(/(?<![.\w])\w+(?=\??:)/g));
for (const [file, text] of texts) {
  function report(line, name, browsers) {
    if (!browsers.length) return;
    console.error(
      `${file}:${line}: ${name} is not in ${browsers.map((each) => `${each} ${OLDEST[each] ?? ""}`).join(", ")}`,
    );
    process.exitCode = 1;
  }
  try {
    if (file.endsWith(".css")) checkStyles(text, report);
    if (file.endsWith(".js")) checkScript(text, report, ownNames);
  } catch (error) {
    if (!error.loc) throw error;
    report(error.loc.line, "this syntax", ["ECMAScript 2022"]);
  }
}
