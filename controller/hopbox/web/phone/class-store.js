// Reading and changing the classes that the box keeps.

import { t } from "../shared/words.js";
import { requestJson } from "./access.js";
import { useFetched } from "./fetched.js";

const PATH = "/api/classes";
const absences = new Map();
let queue = Promise.resolve();

export const useClasses = (agent) => useFetched(agent, PATH)?.classes;

export const newClassId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** The names that are ticked off as away. They stay on this page, and only for today. */
export function awayFrom(id) {
  const key = `${new Date().toDateString()} ${id}`;
  if (!absences.has(key)) absences.set(key, new Set());
  return absences.get(key);
}

async function load(agent, id) {
  let found = null;
  await agent.attempt(async () => {
    found = (await requestJson(PATH)).classes.find((one) => one.id === id);
    if (!found) agent.notify(t("refused.no-class"));
  });
  return found;
}

/** Resolves to the class as saved, with its namesakes numbered, unless it was refused. */
export async function saveClass(agent, id, { name, children }) {
  if (await agent.tap({ do: "saveclass", class_id: id, name, children })) return load(agent, id);
  if (agent.notice === t("refused.name-taken")) agent.notify(t("page.class.taken"));
  return null;
}

/**
 * `edit({name, children})` gives what is to differ. It works on the class as it is just then, so
 * neither a quick second change nor one from another phone is written over.
 */
export function changeClass(agent, id, edit) {
  async function change() {
    const saved = await load(agent, id);
    if (!saved) return null;
    const children = saved.children.map(({ name }) => ({ name, was: name }));
    const now = { name: saved.name, children };
    return saveClass(agent, id, { ...now, ...edit(now) });
  }
  return (queue = queue.then(change, change));
}

/** For each name, whether the class lacks it. A second Ana is new only if it has no "Ana (2)". */
export function areNew(children, names) {
  const known = children.map(({ name }) => name);
  return names.map((name) => {
    const same = known.findIndex((one) => [one, one.replace(/ \(\d+\)$/, "")].includes(name));
    if (same >= 0) known.splice(same, 1);
    return same < 0;
  });
}

export function newcomers(children, names) {
  const isNew = areNew(children, names);
  return names.filter((_, place) => isNew[place]);
}
