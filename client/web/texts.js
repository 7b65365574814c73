// Every text in the user's language. The build makes each translation from the same gettext file as the window's.

/**
 * @typedef {object} Translation
 * @property {number[]} plurals the form that each count takes. They repeat with each hundred after the first.
 * @property {Record<string, Record<string, string[] | undefined> | undefined>} texts by context, and then by English
 */

/** @type {Translation} */
const none = { plurals: [], texts: {} };
let translation = none;
export let language = "en";

const links = () => /** @type {HTMLLinkElement[]} */ ([...document.querySelectorAll("link[data-language]")]);

/** The codes of those that the server has. */
export const languages = () => ["en", ...links().map((link) => String(link.dataset.language))];

/** @param {string} context @param {string} text @param {number} [form] */
const translated = (context, text, form = 0) => translation.texts[context]?.[text]?.[form];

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
tr.as = (context, english, ...values) => fill(translated(context, english) ?? english, values);

/** @type {(one: string, many: string, n: number, ...more: unknown[]) => string} */
tr.plural = (one, many, n, ...more) =>
  fill(translated("", one, translation.plurals[n < 100 ? n : 100 + n % 100]) ?? (n === 1 ? one : many), [n, ...more]);

/** @param {Told} told */
export function sentenceOf(told) {
  const template = Object.values(translation.texts[`reason ${told.reason}`] ?? {})[0]?.[0];
  return template ? fill(template, told.arguments ?? []) : told.message ?? told.text ?? "";
}

/** @param {ServedText} served @param {...unknown} more arguments, after its own @returns {string} */
export function textOf({ text, plural, context = "", args = [] }, ...more) {
  if (context === "name") return nameOf(text);
  const values = [...args.map((value) => (typeof value === "object" ? textOf(value) : value)), ...more];
  return plural ? tr.plural(text, plural, Number(values[0]), ...values.slice(1)) : tr.as(context, text, ...values);
}

/** @param {string | Record<string, string>} text of a stage: in English, or by language */
export function stageText(text) {
  const texts = typeof text === "string" ? { en: text } : text;
  const english = texts.en ?? Object.values(texts)[0];
  const own = language !== "en" && texts[language];
  return own || (english && translated("puzzle", english)) || english;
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

/** @param {string} choice a code, or "auto" for the browser's. English has no file. */
export function translationFor(choice) {
  const code = chooseLanguage([choice, ...navigator.languages], languages());
  return links().find(({ dataset }) => dataset.language === code);
}

/** @param {string} choice If its file does not come, it is English. */
export async function loadLanguage(choice) {
  const link = translationFor(choice);
  const loaded = link && await fetch(link.href).then((answer) => answer.json()).catch(() => null);
  [translation, language] = loaded ? [loaded, String(link.dataset.language)] : [none, "en"];
  document.documentElement.lang = language.replace("_", "-");
}
