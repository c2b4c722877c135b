// Packs at the stated limits.

const list = (length, make) => Array.from({ length }, (_, index) => make(index));

/** An open field with scattered rocks, an entry at its left and an exit at its right. */
function field(key, side) {
  const cell = (x, y) => {
    if (y === side / 2) return { 0: "S", [side - 1]: "E" }[x] ?? ".";
    return (x * 7 + y * 13) % 41 ? "." : "r";
  };
  return { key, rows: list(side, (y) => list(side, (x) => cell(x, y)).join("")) };
}

const maze = (name, rest) =>
  JSON.stringify({ key: name.toLowerCase(), name, extends: "maze", without: ["maps"], ...rest });

export const LARGEST_BOARD = maze("Wide", { maps: [field("wide", 128)] });

/** Just under 2 MB once merged: 64 maps and 1,000 waves. */
export const LARGEST_PACK = maze("Vast", {
  maps: list(64, (index) => field(`map-${index}`, index ? 128 : 32)),
  waves: list(1000, () => ({
    groups: list(20, (at) => ({ enemy: "mite", count: 2, gap: 0.5, at })),
  })),
});
