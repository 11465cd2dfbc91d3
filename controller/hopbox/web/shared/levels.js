// Children with the same score are named together or not at all.

/** `[{score, players}]`, best first, from `[{player, score}]`. Equals keep their order. */
export function levelsOf(standings) {
  const levels = new Map();
  for (const { player, score } of standings) {
    if (!levels.has(score)) levels.set(score, { score, players: [] });
    levels.get(score).players.push(player);
  }
  return [...levels.values()].sort((a, b) => b.score - a.score);
}

/** The best whole levels, until `enough` are named and never past `most`. Nought is no level. */
export function topLevels(standings, enough, most) {
  const top = [];
  let named = 0;
  for (const level of levelsOf(standings)) {
    if (!level.score || named >= enough || named + level.players.length > most) break;
    top.push(level);
    named += level.players.length;
  }
  return top;
}
