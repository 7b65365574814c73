// Translation, from the same gettext files as the window's.

/** @typedef {(n: number) => number} Rule */
/** @typedef {{ entries: Map<string, string[]>, plural: Rule }} Catalogue */

/** @type {Record<string, (a: number, b: number) => number | boolean>[]} From the loosest to the tightest. */
const operators = [
  { "||": (a, b) => a || b },
  { "&&": (a, b) => a && b },
  { "==": (a, b) => a === b, "!=": (a, b) => a !== b },
  { "<": (a, b) => a < b, ">": (a, b) => a > b, "<=": (a, b) => a <= b, ">=": (a, b) => a >= b },
  { "+": (a, b) => a + b, "-": (a, b) => a - b },
  { "*": (a, b) => a * b, "/": (a, b) => Math.trunc(a / b), "%": (a, b) => a % b },
];

/** @param {string} expression in C, as in Plural-Forms @returns {Rule} */
export function pluralRule(expression) {
  /** @type {string[]} */
  const tokens = expression.match(/\d+|[<>=!]=|&&|\|\||\S/g) ?? [];
  /** @returns {Rule} */
  const operand = () => {
    const token = tokens.shift();
    if (token === "!") {
      const inner = operand();
      return (n) => Number(!inner(n));
    }
    if (token !== "(") return (n) => (token === "n" ? n : Number(token));
    const inner = choice();
    tokens.shift();
    return inner;
  };
  /** @param {number} level @returns {Rule} */
  const binary = (level) => {
    if (level === operators.length) return operand();
    let rule = binary(level + 1);
    while (tokens[0] in operators[level]) {
      const [left, apply, right] = [rule, operators[level][String(tokens.shift())], binary(level + 1)];
      rule = (n) => Number(apply(left(n), right(n)));
    }
    return rule;
  };
  /** @returns {Rule} */
  const choice = () => {
    const test = binary(0);
    if (tokens[0] !== "?") return test;
    const [, yes, , no] = [tokens.shift(), choice(), tokens.shift(), choice()];
    return (n) => (test(n) ? yes(n) : no(n));
  };
  return choice();
}

/** @param {string} context @param {string} english */
const keyOf = (context, english) => (context.startsWith("reason ") ? context : `${context}\n${english}`);

/** @param {string} text of a .po file @returns {Catalogue} */
export function parseCatalogue(text) {
  const entries = new Map();
  /** @type {Record<string, string>} */
  let fields = {};
  let field = "";
  const finish = () => {
    const forms = Object.keys(fields).filter((name) => name.startsWith("msgstr")).map((name) => fields[name]);
    if (!fields.fuzzy || !fields.msgid) entries.set(keyOf(fields.msgctxt ?? "", fields.msgid), forms);
    [fields, field] = [{}, ""];
  };
  for (const line of text.split("\n").map((each) => each.trim())) {
    if (field.startsWith("msgstr") && /^(#|msgctxt|msgid)/.test(line)) finish();
    if (/^#,.*fuzzy/.test(line)) fields.fuzzy = line;
    if (line.startsWith("#~")) fields = {};
    const [, name, quoted] = line.match(/^(msg[^\s"]+)?\s*"(.*)"$/) ?? [];
    if (quoted === undefined) continue;
    field = name ?? field;
    fields[field] = (fields[field] ?? "") + quoted.replace(/\\(.)/g, (_, c) => (c === "n" ? "\n" : c));
  }
  if (field) finish();
  const header = entries.get("\n")?.[0] ?? "";
  return { entries, plural: pluralRule(header.match(/\bplural\s*=([^;\n]*)/)?.[1] ?? "n != 1") };
}

let catalogue = parseCatalogue("");
let language = "en";
/** The codes of the languages that the server has. */
export let languages = ["en"];

/** @param {string} template @param {unknown[]} values */
function fill(template, values) {
  let next = 0;
  return template.replace(/\{(\d*)\}/g, (whole, index) => String(values[index || next++] ?? whole));
}

/** @param {string} english @param {...unknown} values */
export function tr(english, ...values) {
  return tr.as("", english, ...values);
}

/** @type {(context: string, english: string, ...values: unknown[]) => string} */
tr.as = (context, english, ...values) =>
  fill(catalogue.entries.get(keyOf(context, english))?.[0] || english, values);

/** @type {(one: string, many: string, n: number, ...more: unknown[]) => string} */
tr.plural = (one, many, n, ...more) =>
  fill(catalogue.entries.get(keyOf("", one))?.[catalogue.plural(n)] || (n === 1 ? one : many), [n, ...more]);

/** @param {Told} told */
export function sentenceOf(told) {
  const template = catalogue.entries.get(`reason ${told.reason}`)?.[0];
  return template ? fill(template, told.arguments ?? []) : told.message ?? told.text ?? "";
}

/** @param {string | Record<string, string>} text of a stage: in English, or by language */
export function textOf(text) {
  const texts = typeof text === "string" ? { en: text } : text;
  const english = texts.en ?? Object.values(texts)[0];
  const own = language !== "en" && texts[language];
  return own || (english && catalogue.entries.get(keyOf("puzzle", english))?.[0]) || english;
}

/** @param {string} name which is translated if the server made it up */
export function nameOf(name) {
  const [, kind, number] = name.match(/^(Player|Bot) (\d+)$/) ?? [];
  if (!kind) return name;
  return kind === "Bot" ? tr.as("name", "Bot {}", number) : tr.as("name", "Player {}", number);
}

/** @param {number} team */
export const teamLabel = (team) => [tr.as("team", "Sun"), tr.as("team", "Moon")][team];

/** @param {number} score */
export const scoreLabel = (score) => String(score).replace(/\B(?=(\d{3})+$)/g, ",");

/** @param {number} ticks */
export function clockLabel(ticks) {
  const time = new Date(Math.max(0, ticks) / 60 * 1000).toISOString();
  return time.slice(11, 19).replace(/^(00:)?0?/, "");
}

/** With hundredths. @param {number} ticks */
export const stopwatchLabel = (ticks) =>
  `${clockLabel(ticks)}.${String(Math.floor(ticks % 60 * 100 / 60)).padStart(2, "0")}`;

/** @param {readonly string[]} wanted tags such as zh-CN, best first @param {string[]} codes such as pt_BR */
export function chooseLanguage(wanted, codes) {
  const stem = (/** @type {string} */ code) => code.toLowerCase().split(/[-_]/)[0];
  const nearest = wanted.map((tag) =>
    codes.find((code) => code === tag.replace("-", "_")) ?? codes.find((code) => stem(code) === stem(tag)));
  return nearest.find(Boolean) ?? "en";
}

/** @param {string} choice a code, or "auto" for the browser's. If its file does not come, it is English. */
export async function loadLanguage(choice) {
  let [code, text] = ["en", ""];
  try {
    if (languages.length === 1) languages = ["en", ...await (await fetch("languages.json")).json()];
    code = chooseLanguage([choice, ...navigator.languages], languages);
    if (code !== "en") text = await (await fetch(`languages/${code}.po`)).text();
  } catch {
    code = "en";
  }
  [catalogue, language] = [parseCatalogue(text), code];
  document.documentElement.lang = code.replace("_", "-");
}
