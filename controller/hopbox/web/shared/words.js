// The box's catalogue, for pages: `await setLanguage("es")`, then `t("page.players", {count: 3})`.

let catalogue = { language: "", languages: {}, words: {}, plurals: [] };
const fetched = new Map();
let wanted = "";

/** Resolves to true if the language changed. Fills every `[data-word]` and `[data-label]`. */
export async function setLanguage(language) {
  wanted = language;
  if (!fetched.has(language)) {
    const url = `/api/words?language=${encodeURIComponent(language)}`;
    fetched.set(
      language,
      fetch(url).then((answer) => answer.json()),
    );
  }
  let loaded;
  try {
    loaded = await fetched.get(language);
  } catch {
    fetched.delete(language); // the next scene tries again
    return false;
  }
  if (wanted !== language || loaded === catalogue) return false;
  catalogue = loaded;
  document.documentElement.lang = catalogue.language;
  for (const node of document.querySelectorAll("[data-word]")) {
    node.textContent = t(node.dataset.word);
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", t(node.dataset.label));
  }
  return true;
}

/** `[code, its own name]` for each language that the box has. */
export const languages = () => Object.entries(catalogue.languages);

export const has = (key) => Object.hasOwn(catalogue.words, key);

/** The message with its `{values}` filled in. `count` picks a plural form, if it has any. */
export function t(key, values = {}) {
  let text = has(key) ? catalogue.words[key] : key;
  if (Array.isArray(text)) {
    const count = values.count ?? 1;
    text = text[catalogue.plurals[count < 100 ? count : 100 + (count % 100)]] ?? text.at(-1);
  }
  return text.replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
}

const named = (kind, name) => (has(`${kind}.${name}`) ? t(`${kind}.${name}`) : name);

/** The animals are translated. Other names stay as they are. */
export const playerName = (name) =>
  name.replace(/^\S+(?=( \d+)?$)/, (animal) => named("animal", animal));

/** "Ana, Ben and Caro". */
export const listOf = (names) => new Intl.ListFormat(catalogue.language || "en").format(names);
