/** Arrow keys and the d-pad reach every control of every dialog. */
import { connectGamepad, DPAD } from "./devices.ts";
import { expect, test } from "./harness.ts";
import { press, TOURS } from "./tour.ts";

/** Searches the open dialog with arrow keys, and returns the controls that were not reached. */
function findUnreachableControls(): string[] {
  const controls = [
    ...document.querySelectorAll<HTMLElement>("#dialog :is(button, input, a[href])"),
  ].filter((control) => control.offsetWidth > 0 && !control.matches(":disabled"));
  const sumScrollOffsets = () =>
    [...document.querySelectorAll("#dialog *")].reduce((sum, node) => sum + node.scrollTop, 0);
  const reached = new Set(controls.slice(-1));
  for (const origin of reached) {
    const directions = origin.matches("input") ? ["Up", "Down"] : ["Up", "Down", "Left", "Right"];
    for (const direction of directions) {
      origin.focus();
      // A region scrolls to its end before the focus leaves it.
      for (let offset = -1; document.activeElement === origin && offset !== sumScrollOffsets();) {
        offset = sumScrollOffsets();
        for (const type of ["keydown", "keyup"])
          dispatchEvent(new KeyboardEvent(type, { code: `Arrow${direction}` }));
      }
      reached.add(document.activeElement as HTMLElement);
    }
  }
  return controls
    .filter((control) => !reached.has(control))
    .map((control) => control.ariaLabel ?? control.textContent);
}

test.use({ hasTouch: true });

for (const [name, tour] of Object.entries(TOURS)) {
  test(`arrow keys reach every control of each dialog: ${name}`, async ({ game, page }) => {
    const errors: string[] = [];
    await tour(game, async (screen) => {
      if ((await page.getByRole("dialog").count()) === 0) return;
      await game.waitUntilIdle();
      for (const size of [
        { width: 844, height: 390 },
        { width: 1000, height: 620 },
      ]) {
        await page.setViewportSize(size);
        const labels = await page.evaluate(findUnreachableControls);
        errors.push(...labels.map((label) => `${screen} at ${size.width}: ${label}`));
      }
    });
    expect(errors).toEqual([]);
  });
}

test("the d-pad enters the results, and scrolls a page of text", async ({ game, page }) => {
  const pressButton = await connectGamepad(game);
  await game.run("game invaders\nwait 30000");
  await game.button("Play again").focus();
  await pressButton(DPAD.Up);
  await expect(page.locator(".results .body :focus")).toHaveCount(1);

  await game.run("game isles");
  await page.setViewportSize({ width: 844, height: 390 });
  for (const name of ["Menu", "Almanac"]) await press(game, name);
  const text = page.locator("#dialog .page");
  await text.focus();
  await pressButton(DPAD.Down);
  expect(await text.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
  await expect(text).toBeFocused();
});
