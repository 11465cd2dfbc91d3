// Reading and changing the classes, and the party's guests, that the box keeps.

import { t } from "../shared/words.js";
import { useFetched } from "./fetched.js";

export const GUESTS = "party";
const MOST_UNDONE = 20;
let queue = Promise.resolve();

export const useClasses = (agent) => useFetched(agent, "/api/classes")?.classes;

export const titleOf = ({ name }) => name || t("page.class.guests");

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** A tick is for one day, and the box has no clock of its own. */
export const today = () => new Date().toDateString();

/** Changes reach the box in the order in which they were made. */
export const inTurn = (work = () => {}) => (queue = queue.then(work, work));

/** This page's changes that can be taken back, the latest last. They outlive a sheet and a reload. */
export function changesOf(agent) {
  const all = JSON.parse(sessionStorage.getItem("class-edits") ?? "[]");
  return all.filter(({ boot }) => boot === agent.scene.version.boot);
}

function keep(agent, changes) {
  sessionStorage.setItem("class-edits", JSON.stringify(changes.slice(-MOST_UNDONE)));
  agent.redraw();
}

/** Resolves to whether it was done. `words` say what it did, beside its Undo. */
export const change = (agent, classId, intent, words) =>
  inTurn(async () => {
    const edit = newId();
    const done = await agent.tap({ ...intent, edit });
    const made = { edit, classId, words, deleted: intent.do === "deleteclass" };
    if (done) keep(agent, [...changesOf(agent), { ...made, boot: agent.scene.version.boot }]);
    return done;
  });

export const takeBack = (agent, { edit, words }) =>
  inTurn(async () => {
    const done = await agent.tap({ do: "undoclass", edit });
    if (done) agent.notify(t("page.class.undone", { change: words }));
    if (agent.linked) keep(agent, changesOf(agent).filter((one) => one.edit !== edit));
  });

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
