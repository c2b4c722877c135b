import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { characterModel, columnModel } from "../../tests/browser/model.mjs";
import { openTimedPage } from "./timing.mjs";

export default async function ({ open }) {
  const inputs = {
    "7,000 triangles, 72 clips": characterModel(),
    "290,000 triangles, 11 MB": columnModel({ sides: 380 }),
  };
  const rows = [];
  const { page, press, time, reload, drawn } = await openTimedPage(open, rows);
  await press("Workshop");
  // Playwright would decode a buffer on the page's main thread, so the model is passed as a file.
  const directory = await mkdtemp(join(tmpdir(), "parapet-"));
  for (const [input, buffer] of Object.entries(inputs)) {
    const path = join(directory, `${rows.length}.glb`);
    await writeFile(path, buffer);
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      page.getByRole("button", { name: "Choose file" }).click(),
    ]);
    await time("Import a model", input, async () => {
      await chooser.setFiles(path);
      await page.getByText("not applied yet").waitFor();
    });
    await time("Apply a model", input, () => press("Apply"));
    await time("Reload with a model", input, async () => {
      await reload();
      await press("Workshop");
      await page.getByText("triangles, in use").waitFor();
      await drawn();
    });
  }
  await page.close();
  await rm(directory, { recursive: true });
  return rows;
}
