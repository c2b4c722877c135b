// The tool's commands, from start to exit.

import { columnModel } from "../../tests/browser/model.mjs";
import { runTool } from "../../tests/browser/server.ts";
import { LARGEST_BOARD, LARGEST_PACK } from "./inputs.mjs";

export default function () {
  const horde = "game isles sandbox\nlives 1000000\nspawn rose 100000\nwait 200";
  return [
    ["play -", "30 rounds of Isles", runTool(["bot", "isles"])],
    ["play -", "100,000 balloons, 200 ticks", horde],
    ["bot isles", "30 rounds"],
    ["bot - rounds=10", "128 by 128 cells", LARGEST_BOARD],
    ["check examples/duck-pond.json", "one map"],
    ["check -", "a 2 MB pack", LARGEST_PACK],
    ["check -", "an 11 MB model", columnModel({ sides: 380 })],
    ["balance examples/duck-pond.json", "one map"],
    ["balance isles", "three maps"],
  ].map(([command, input, bytes]) => {
    const words = command.split(" ");
    const start = performance.now();
    runTool(words, bytes);
    return { action: `parapet ${words[0]}`, input, ms: performance.now() - start, waited: true };
  });
}
