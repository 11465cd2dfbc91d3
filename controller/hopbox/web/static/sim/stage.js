// The open water inside the oval: the die and its roll, Hop to It's row, or the winner.

import { faceArt } from "../shared/map-art.js";
import { ISLAND_COLOURS, badgeOf, colourOf } from "../shared/map.js";
import { icon, islandIcon, pictures, presetIcon, tokenIcon } from "../shared/pictures.js";
import { islandName, listOf, playerName, t } from "../shared/words.js";
import { ISLAND_HOP, gameOf } from "../shared/players.js";
import { calm, coloured, make, refill, sign } from "./parts.js";

const CONFETTI = 36;

const plate = (...children) => make("p", "plate", ...children);
const medal = (player) => coloured(make("span", "medal", badgeOf(player)), colourOf(player));

function islandPlate(island, names) {
  const picture = coloured(
    make("span", "medal island", islandIcon(island)),
    ISLAND_COLOURS[island - 1],
  );
  return plate(picture, islandName(names[island - 1]));
}

function invitation() {
  const button = make("button", "start", sign("play"), make("span", "", t("page.sim.guide")));
  button.dataset.guide = "";
  return [button];
}

function roll(game, names) {
  if (game.asking)
    return [make("div", "plates asking", islandPlate(game.asking, names), make("b", "", "?"))];
  const frozen = game.phase === "frozen"; // Express gets there with no roll
  if (game.face === null && !frozen) return [];
  const plates =
    frozen || game.face === ISLAND_HOP
      ? [plate(make("span", "medal", icon(pictures.island_hop)), t("page.sim.island-hop"))]
      : game.pairs[game.face - 1].map((island) => islandPlate(island, names));
  return [make("div", "plates", ...plates)];
}

/** The places around the discs: the token just lifted, the covered ones, and the next. */
function row(turn) {
  const score = make("b", "", String(turn.score));
  const player = plate(medal(turn.current), playerName(turn.current.name), score);
  if (turn.way === "tokens") return [player];
  const last =
    turn.lifted + { studying: turn.discs - 1, running: turn.discs, verdict: -1 }[turn.phase];
  const places = [];
  for (let place = Math.max(0, turn.lifted - 1); place <= Math.min(20, last); place++) {
    const token = turn.tokens[place];
    const covered = turn.covered.includes(place);
    const node = make("span", "token", token && !covered ? tokenIcon(token) : "");
    node.classList.toggle("disc", covered);
    node.classList.toggle("face-down", !covered && !token);
    node.classList.toggle("lifted", place < turn.lifted);
    node.classList.toggle("next", covered && place === turn.lifted);
    if (token && !covered) Object.assign(node, { role: "img", ariaLabel: t(`token.${token}`) });
    places.push(node);
  }
  return [make("div", "turn", player, make("div", "row", ...places))];
}

function winners({ winners: players }) {
  const names = listOf(players.map(({ name }) => playerName(name)));
  const words = players.length
    ? t("page.sim.wins", { names, count: players.length })
    : t("page.sim.well-played");
  const podium = make("div", "podium", icon(pictures.trophy), ...players.slice(0, 4).map(medal));
  const confetti = Array.from({ length: calm() ? 0 : CONFETTI }, (_, i) => {
    const scrap = coloured(make("i", "confetti"), `var(--animal-${(i % 6) + 1})`);
    scrap.style.setProperty("--angle", `${i * 137.5}deg`);
    scrap.style.setProperty("--reach", 0.5 + (i % 7) / 8);
    return scrap;
  });
  return [make("div", "winners", podium, make("p", "", words), ...confetti)];
}

function contents(screen, names) {
  switch (screen.kind) {
    case "Home":
      return invitation();
    case "Lobby":
      return [
        plate(make("span", "medal", presetIcon(screen.preset)), t(`preset.${screen.preset}`)),
      ];
    case "Islands":
      return roll(screen, names);
    case "Row":
      return row(screen);
    case "Picture":
      return [
        make("div", "row", make("span", "token", tokenIcon(screen.token))),
        plate(t(`token.${screen.token}`)),
      ];
    case "Winners":
      return winners(screen);
    default:
      return [];
  }
}

export class Stage {
  #die = make("button", "die");
  #show = make("div", "show");
  #clock = make("p", "clock");
  #face;

  constructor(centre, shake) {
    this.#die.onclick = shake;
    this.#die.ariaKeyShortcuts = "D";
    this.#clock.role = "timer";
    centre.append(make("div", "stage", this.#die, this.#show, this.#clock));
  }

  /** While the die tumbles, the roll before it is taken away and nothing is given away. */
  show(scene, rolling) {
    const screen = scene.screen.kind === "Picture" ? scene.screen : gameOf(scene);
    this.#die.ariaLabel = this.#die.title = t("page.sim.shake");
    this.#die.hidden =
      ["Row", "Picture", "Winners"].includes(screen.kind) || screen.game === "hop-to-it";
    this.#show.parentElement.dataset.screen = screen.kind;
    this.#show.classList.toggle("rolled", screen.rolls > 0);
    const what = screen.kind === "Islands" ? [screen.face, screen.asking, screen.phase] : screen;
    refill(this.#show, [rolling, what], () => (rolling ? [] : contents(screen, scene.islands)));
  }

  showPins({ face, plugged }) {
    this.#die.classList.toggle("unplugged", !plugged.die);
    if (face === this.#face) return;
    const tumbled = this.#face !== undefined && face;
    this.#face = face;
    this.#die.dataset.face = face ?? "";
    this.#die.replaceChildren(faceArt(face));
    if (tumbled) this.jolt(face % 2 ? 1 : -1);
  }

  jolt(side = 1) {
    if (calm()) return;
    const transform = [`translate(${side * 9}%, -14%) rotate(${side * 32}deg)`, "none"];
    this.#die.animate({ transform }, { duration: 260, easing: "ease-out" });
  }

  /** Seconds left on auto pace or in the hourglass, and of the game's time limit; or null. */
  showTime(countdown, limit) {
    const minutes = (seconds) =>
      `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    refill(this.#clock, [countdown, limit], () => [
      countdown === null ? null : make("b", "", String(countdown)),
      limit === null ? null : make("span", "", icon(pictures.hourglass), minutes(limit)),
    ]);
  }
}
