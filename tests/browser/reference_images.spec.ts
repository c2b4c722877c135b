/**
 * Compares real WebGL output with the PNG files in reference_images.spec.ts-snapshots. Between them
 * the images cover every shader program and its branches; docs/graphics.md lists which covers what,
 * and how to update them.
 */
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { BoardCapture } from "./board_capture.ts";
import { expect, test } from "./harness.ts";
import { columnModel } from "./model.mjs";

/** A pixel differs when it is about 5 of 255 levels off, and at most 8 pixels may differ. */
const TOLERANCE = { threshold: 0.02, maxDiffPixels: 8 };

function expectReferenceImage(png: Buffer, name: string): void {
  // Software WebGL gives the same image on every platform, so one file serves them all.
  test.info().snapshotSuffix = "";
  expect.soft(png).toMatchSnapshot(`${name}.png`, TOLERANCE);
}

/** Returns the script lines that build a tower and buy `ranks` of each branch. */
function buildTower(kind: string, cell: string, ...ranks: number[]): string {
  const upgrades = ranks.map((count, branch) => `upgrade ${cell} ${branch + 1}\n`.repeat(count));
  return `build ${kind} ${cell}\n${upgrades.join("")}`;
}

function startSandbox(options: string): string {
  return `game ${options} sandbox\ncash 1000000\nlives 100000\n`;
}

test.use({ painted: true });

test.describe("with animation", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("Isles at high quality, and its effects in close-up", async ({ page }) => {
    const board = await BoardCapture.open(page, "high");
    await board.runAndSkipFrame(
      startSandbox("isles map=clover-crossing") +
        buildTower("orchard", "15 8", 0, 2) +
        "spawn porcelain 9\nspawn ironbud 11\nspawn clover 50\nspawn skiff 1",
    );
    expectReferenceImage(await board.captureFrame(), "isles");
    await board.zoom([12, 7], 7);
    await board.runAndSkipFrame(
      buildTower("mortar", "12 9", 3) +
        buildTower("pinwheel", "12 6", 0, 1) +
        buildTower("frostbell", "14 8", 1) +
        buildTower("needler", "14 6") +
        buildTower("farwatch", "15 5", 0, 3),
    );
    expectReferenceImage(await board.captureFrame("wait 4"), "isles-shots");
    expectReferenceImage(await board.captureFrame("wait 20"), "isles-coins");
    expectReferenceImage(await board.captureFrame("wait 25"), "isles-impacts");
  });

  test("a night map", async ({ page }) => {
    const board = await BoardCapture.open(page, "medium");
    await board.run(`${startSandbox("isles map=moonwater-reach")}spawn harlequin 9`);
    await board.zoom([19, 13], -2);
    expectReferenceImage(await board.captureFrame(), "night");
  });

  test("Invaders in play, at the start of a round and after a hit", async ({ page }) => {
    const board = await BoardCapture.open(page, "high");
    await board.runAndSkipFrame("game invaders sandbox\nround 5\nhold fire\nwait 300");
    expectReferenceImage(await board.captureFrame("wait 32"), "invaders");
    expectReferenceImage(await board.captureFrame("round 6\nwait 40"), "invaders-warp");
    await page.evaluate(() => {
      const { lives } = window.parapet.run("release fire");
      while (window.parapet.run("wait 1").lives === lives);
    });
    expectReferenceImage(await board.captureFrame("wait 6"), "invaders-ship-lost");
  });
});

test("Classic at medium quality, with a selected tower", async ({ page }) => {
  const board = await BoardCapture.open(page, "medium");
  await board.runAndSkipFrame(
    startSandbox("classic map=gullwing-shore") +
      buildTower("cannon", "8 5", 1) +
      buildTower("frost", "10 7", 3) +
      buildTower("gun", "8 7") +
      "spawn tank 12\nspawn boss 3\nwait 60",
  );
  await board.game.click([8, 5]);
  await board.zoom([8, 6], 3);
  expectReferenceImage(await board.captureFrame("wait 3"), "classic");
});

test("Maze at low quality, with routes and a tower being placed", async ({ page }) => {
  const board = await BoardCapture.open(page, "low");
  await board.run(
    startSandbox("maze map=old-court") +
      [5, 6, 7, 8].map((row) => buildTower("rock", `12 ${row}`)).join("") +
      buildTower("flame", "14 8", 1) +
      buildTower("laser", "16 6") +
      "spawn ironback 14\nspawn moth 5\nwait 30",
  );
  expectReferenceImage(await board.captureFrame("wait 3"), "maze");
  await board.zoom([13, 8], 9);
  await page.keyboard.press("5");
  await board.game.hover([12, 10]);
  expectReferenceImage(await board.captureFrame("wait 1"), "maze-placement");
  await board.game.hover([12, 7]);
  expectReferenceImage(await board.captureFrame("wait 1"), "maze-rejected-placement");
});

test("a horde", async ({ page }) => {
  const board = await BoardCapture.open(page, "medium");
  await board.run(
    startSandbox("maze map=mirefen") +
      buildTower("ice", "14 5", 1) +
      buildTower("flame", "18 7", 3) +
      "spawn behemoth 24\nspawn behemoth 70\nspawn ironback 300\nspawn moth 200\nwait 30",
  );
  await board.zoom([16, 7], 6);
  expectReferenceImage(await board.captureFrame(), "horde");
});

test("the heat map in high contrast", async ({ page }) => {
  const board = await BoardCapture.open(page, "medium");
  const { game } = board;
  await game.button("Settings").click();
  await game.button("High contrast").click();
  await page.keyboard.press("Escape");
  await game.run(readFileSync("tests/runs/isles-careless.txt", "utf8"));
  await game.button("Debrief").click();
  await game.button("Heat map").click();
  expectReferenceImage(await board.captureFrame(), "heat-map");
});

/** Returns an 8 by 8 PNG file of distinct colors, with a transparent hole. */
async function createTexture(page: Page): Promise<Buffer> {
  const bytes = await page.evaluate(async () => {
    const image = new ImageData(8, 8);
    for (let index = 0; index < 64; index++) {
      const [x, y] = [index % 8, index >> 3];
      const isHole = x > 2 && x < 5 && y > 2 && y < 5;
      image.data.set([255 - 32 * x, 32 * y, (x + y) % 2 ? 60 : 200, isHole ? 0 : 255], 4 * index);
    }
    const canvas = new OffscreenCanvas(8, 8);
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    return [...new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())];
  });
  return Buffer.from(bytes);
}

/** Returns `glb` with `members` replacing those of its JSON chunk. */
function replaceGltfMembers(glb: Buffer, members: object): Buffer {
  const jsonEnd = 20 + glb.readUInt32LE(12);
  const text = JSON.stringify({ ...JSON.parse(glb.toString("utf8", 20, jsonEnd)), ...members });
  const json = Buffer.from(text.padEnd(Math.ceil(text.length / 4) * 4));
  const result = Buffer.concat([glb.subarray(0, 20), json, glb.subarray(jsonEnd)]);
  result.writeUInt32LE(result.length, 8);
  result.writeUInt32LE(json.length, 12);
  return result;
}

test("custom models", async ({ page }) => {
  const board = await BoardCapture.open(page, "medium");
  const { game } = board;
  const image = await createTexture(page);
  const applyModel = async (role: string, sides: number, material: object) => {
    await game.button(role).click();
    const fileChooser = page.waitForEvent("filechooser");
    await game.button("Choose file").click();
    const buffer = replaceGltfMembers(columnModel({ sides, image }), {
      materials: [material],
      // Mirrored horizontally, and clamped vertically.
      samplers: [{ wrapS: 33648, wrapT: 33071 }],
      textures: [{ source: 0, sampler: 0 }],
    });
    await (await fileChooser).setFiles({ name: `${role}.glb`, buffer, mimeType: "" });
    await expect(page.getByText(/triangles, not applied/)).toBeVisible();
    await game.button("Apply").click();
    await expect(page.getByText(/triangles, not applied/)).toBeHidden();
  };
  const extensions = { KHR_texture_transform: { scale: [3, 1.5] } };
  const pbrMetallicRoughness = { baseColorTexture: { index: 0, extensions } };
  await game.button("Workshop").click();
  await applyModel("Pinwheel", 12, {
    pbrMetallicRoughness,
    alphaMode: "MASK",
    emissiveTexture: { index: 0 },
    emissiveFactor: [0.1, 0.3, 0.1],
  });
  await applyModel("Mortar", 12, {
    pbrMetallicRoughness,
    doubleSided: true,
    extensions: { KHR_materials_unlit: {} },
  });
  await applyModel("Rose", 36, { pbrMetallicRoughness });
  await page.keyboard.press("Escape");

  await board.run(
    `${startSandbox("isles")}${buildTower("pinwheel", "14 9")}${buildTower("mortar", "15 8")}`,
  );
  await board.zoom([16, 9], 11);
  await page.keyboard.press("1");
  await game.hover([16, 9]);
  expectReferenceImage(await board.captureFrame(), "custom-models");
  expectReferenceImage(await board.captureFrame("spawn rose 520"), "custom-models-simplified");
});

test("portraits of a map and a tower", async ({ page }) => {
  const board = await BoardCapture.open(page, "low");
  const { game } = board;
  const showMaps = () => game.button("Quick Play").click();
  const map = await board.capturePortrait(showMaps, "#menu canvas >> nth=1");
  expectReferenceImage(map, "portrait-map");
  const showTowers = () => board.run("game classic");
  expectReferenceImage(
    await board.capturePortrait(showTowers, "#towers canvas >> nth=1"),
    "portrait-tower",
  );
});
