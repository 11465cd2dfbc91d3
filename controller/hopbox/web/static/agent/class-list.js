// The class list: read from a file or from pasted text, checked by eye, and only then used.

import { h } from "../shared/dom.js";
import { gameOf } from "../shared/players.js";
import { symbol } from "../shared/symbols.js";
import { t } from "../shared/words.js";
import { Refusal, download, request } from "./access.js";
import { button, select } from "./parts.js";

const LIMIT_BYTES = 1024 * 1024; // the box's own limit, so that a video is not sent in vain

export const classListButton = (desk) =>
  button("format-list-checks", t("page.list.title"), () => choose(desk));

function choose(desk) {
  let last = [];
  const read = (blob, source) =>
    desk.attempt(async () => {
      if (blob.size > LIMIT_BYTES) throw new Refusal("too-big", t("page.list.too-big", { source }));
      const answer = await request(`/api/class-list?source=${encodeURIComponent(source)}`, blob);
      const { names, swapped } = await answer.json();
      check(desk, names, swapped);
    });
  const onchange = ({ target }) => {
    const [file] = target.files;
    if (file) read(file, file.name).then(() => (target.value = ""));
  };
  const onsubmit = (event) => {
    event.preventDefault();
    read(new Blob([event.target.elements.names.value]), t("page.list.pasted"));
  };
  desk.open(() => ({
    title: t("page.list.title"),
    body: [
      h("p.quiet", t("page.list.help")),
      h(
        "label.button.strong",
        symbol("upload"),
        t("page.list.file"),
        h("input.unseen", { type: "file", onchange }),
      ),
      h(
        "form.stack",
        { onsubmit },
        h("label", t("page.list.paste"), h("textarea", { name: "names", rows: 6, required: true })),
        h("button", t("page.list.read")),
      ),
      last.length > 0 &&
        button("history", t("page.list.last", { count: last.length }), () => check(desk, last)),
    ],
  }));
  desk.attempt(async () => {
    last = (await (await request("/api/class-list")).json()).names;
  });
}

const repeated = (names) => new Set(names.filter((name, index) => names.indexOf(name) !== index));

/** `swapped` has the names the other way round, if the list does not say which way is right. */
function check(desk, names, swapped) {
  const absent = new Set();
  let teams = 0;
  let twice = repeated(names);
  const swap = () => {
    [names, swapped] = [swapped, names];
    twice = repeated(names);
    desk.redraw();
  };
  const row = (name, index) => {
    const onchange = () => {
      if (!absent.delete(index)) absent.add(index);
      desk.redraw();
    };
    const tick = h("input", { type: "checkbox", checked: !absent.has(index), onchange });
    const note = twice.has(name) && h("span.tag", t("page.list.same-name"));
    return h("li", h("label.line", tick, h("bdi", name), note));
  };
  desk.open(() => {
    const present = names.filter((_, index) => !absent.has(index));
    const count = present.length;
    const use = async () => {
      if (!(await desk.tap({ do: "roster", names: present, teams }))) return;
      desk.close();
      desk.turnTo("play");
    };
    const print = () =>
      desk.attempt(() => download("/api/passports.pdf", JSON.stringify({ names: present })));
    const ways = [0, 2, 3, 4, 5, 6].map((n) => [
      n,
      n ? t("page.teams", { count: n }) : t("page.no-teams"),
    ]);
    const { kind, phase } = gameOf(desk.scene);
    const usable = !["Islands", "Row"].includes(kind) || phase === "over";
    const how = select(t("page.list.play-as"), ways, teams, (n) => (teams = n));
    const body = [
      h("p.quiet", t("page.list.check.help")),
      swapped && button("swap-horizontal", t("page.list.swap"), swap),
      h("ol.rows.roll-call", names.map(row)),
      h(
        ".sheet-foot",
        usable
          ? h("label.line", h("span", t("page.list.play-as")), how)
          : h("p.quiet", t("page.list.no-lobby")),
        usable &&
          h("button.strong", { disabled: !count, onclick: use }, t("page.list.use", { count })),
        h("button", { disabled: !count, onclick: print }, symbol("printer"), t("page.list.print")),
      ),
    ];
    return { title: t("page.list.check", { count: names.length }), body };
  });
}
