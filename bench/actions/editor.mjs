// Times the editor on its starting board, the largest board and the largest pack, each until its
// jobs have finished.
import { LARGEST_PACK } from "./inputs.mjs";
import { openTimedPage } from "./timing.mjs";

export default async function ({ open }) {
  const rows = [];
  const { page, press, drawn, time, timeDrop } = await openTimedPage(open, rows);
  const fill = (label, text) => page.locator(`input[aria-label=${label}]`).fill(text);
  // Both points are found first: during a stroke, cellToClient() builds the island synchronously.
  const drag = async (...cells) => {
    const [from, to] = await page.evaluate(
      (ends) => ends.map(([x, y]) => window.parapet.cellToClient(x, y)),
      cells,
    );
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 6 });
    await page.mouse.up();
  };
  const timeEdit = (action, input, act) =>
    time(`Editor: ${action}`, input, async () => {
      await act();
      await drawn();
    });
  const timeEdits = async (input, farCell) => {
    await press("Water");
    await timeEdit("paint a stroke", input, () => drag([3, 3], farCell));
    await timeEdit("undo", input, () => press("Undo"));
    await press("Game");
    await timeEdit("type in a form", input, () => fill("Cash", `${900 + farCell[0]}`));
    await press("Test");
    await timeEdit("test my level", input, () => press("Test my level"));
    await timeEdit("play", input, () => press("Play"));
    await press("Back to the editor");
  };

  await press("Create");
  await press("Isles");
  await drag([0, 1], [19, 1]);
  await timeEdits("20 by 13 cells", [17, 10]);

  await press("Draw");
  await timeEdit("resize", "128 by 128 cells", async () => {
    await fill("Width", "128");
    await fill("Height", "128");
  });
  await timeEdits("128 by 128 cells", [125, 125]);

  await press("Home");
  await timeDrop(
    "Add a pack",
    "2 MB",
    "vast.json",
    LARGEST_PACK,
    page.getByText("Vast is in your"),
  );
  await press("Library");
  await timeEdit("open", "2 MB", () => press("Edit"));
  await timeEdits("2 MB", [20, 20]);
  await press("Waves");
  await timeEdit("open a wave", "2 MB", () => press("Wave 1"));
  await timeEdit("add a group", "2 MB", () => press("Add group"));
  await press("Enemies");
  await press("Mite");
  await timeEdit("delete an enemy", "2 MB", () => press("Delete"));
  await timeEdit("share", "2 MB", () => press("Share"));
  await page.close();
  return rows;
}
