/** A second press must not destroy anything. tests/unit/press_guard_test.c has the rules. */
import { type Cell, expect, type Game, listCellsByRoad, PHONE, test } from "./harness.ts";

const CELL = listCellsByRoad("isles").free[0] as Cell;
const CARD_COUNT = 2;
const LAYOUTS = {
  laptop: { viewport: { width: 1280, height: 720 } },
  desktop: { viewport: { width: 1440, height: 1000 } },
  phone: PHONE,
  "phone in landscape": { ...PHONE, viewport: { width: 844, height: 390 } },
};

function measureButtons({ page }: Game): Promise<DOMRect[]> {
  return page.evaluate(() =>
    [...document.querySelectorAll("#inspector-body button")].map((button) =>
      button.getBoundingClientRect().toJSON(),
    ),
  );
}

for (const [name, options] of Object.entries(LAYOUTS)) {
  test.describe(`on a ${name}`, () => {
    test.use(options);

    test("upgrades do not move the inspector's buttons", async ({ game }) => {
      for (const tower of ["pinwheel", "mortar", "needler", "orchard"]) {
        await game.run(`game isles sandbox\ncash 99999\nbuild ${tower} ${CELL.join(" ")}`);
        await game.click(CELL);
        await game.page.mouse.move(0, 0);
        const initial = await measureButtons(game);
        expect(initial.length).toBeGreaterThan(CARD_COUNT);
        for (const branch of [1, 2, 1, 2, 1]) {
          await game.run(`upgrade ${CELL.join(" ")} ${branch}`);
          const boxes = await measureButtons(game);
          expect(boxes.slice(CARD_COUNT)).toEqual(initial.slice(CARD_COUNT));
          // A card whose text does not fit grows, and the cards then scroll.
          for (const [index, card] of initial.slice(0, CARD_COUNT).entries()) {
            expect(Math.abs((boxes[index] as DOMRect).top - card.top)).toBeLessThan(
              card.height / 4,
            );
            expect(boxes[index]?.bottom).toBeGreaterThan(card.bottom - 1);
          }
        }
      }
    });
  });
}

test("a double click does not confirm Restart, and a later click does", async ({ game }) => {
  await game.run(`game isles\nbuild needler ${CELL.join(" ")}`);
  await game.button("Menu").click();
  await game.button("Restart").dblclick();
  expect((await game.state()).towers).toHaveLength(1);
  await game.button("Lose this run?").click();
  expect((await game.state()).towers).toEqual([]);
});

test("a double click on a control does not press the one that replaces it", async ({ game }) => {
  await game.run(`game isles\nbuild needler ${CELL.join(" ")}`);
  await game.button("Menu").click();
  await game.button("Home").click();
  await game.button("Saved runs").click();
  await game.button("Delete").dblclick();
  await expect(game.button(/^Delete for good/)).toBeVisible();
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("a double tap does not press the control that replaces its target", async ({ game }) => {
    await game.run(`game isles\nbuild needler ${CELL.join(" ")}`);
    for (const name of ["Menu", "Home", "Saved runs"]) await game.button(name).tap();
    const box = (await game.button("Delete").boundingBox()) as DOMRect;
    const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
    const session = await game.page.context().newCDPSession(game.page);
    // Explicit times, in seconds, keep the two taps close together on a slow machine.
    const start = Date.now() / 1000;
    for (const timestamp of [start, start + 0.15]) {
      await session.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints,
        timestamp,
      });
      await session.send("Input.dispatchTouchEvent", {
        type: "touchEnd",
        touchPoints: [],
        timestamp: timestamp + 0.05,
      });
      await game.waitForFrames(2);
      await game.page.evaluate(() => Object.assign(window.pressClock, { intervalMs: 0 }));
    }
    await expect(game.button(/^Delete for good/)).toBeVisible();
  });
});
