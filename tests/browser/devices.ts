/** Input that Playwright has no call for: a gamepad, and fingers that slide. */
import type { Game } from "./harness.ts";

export const PAD = { A: 0, B: 1, X: 2, Y: 3, LB: 4, RB: 5, START: 9 };
export const DPAD = { Up: 12, Down: 13, Left: 14, Right: 15 };

/** Connects a gamepad, and returns a way to press and release one of its buttons. */
export async function connectGamepad(game: Game): Promise<(button: number) => Promise<void>> {
  const buttons = await game.page.evaluateHandle(() => {
    const made = Array.from({ length: 17 }, () => ({ pressed: false }));
    const pad = { mapping: "standard", buttons: made, axes: [0, 0, 0, 0] } as unknown as Gamepad;
    navigator.getGamepads = () => [null, pad];
    dispatchEvent(new Event("gamepadconnected"));
    return made;
  });
  return (index) =>
    buttons.evaluate(async (all, button) => {
      await window.parapet.idle();
      window.pressClock.advance();
      for (const pressed of [true, false]) {
        all[button] = { pressed };
        await new Promise(requestAnimationFrame);
      }
    }, index);
}

export type Finger = { x: number; y: number };

/** Puts fingers down at the first positions and moves them through the rest. */
export async function slide(
  game: Game,
  path: Finger[][],
  end: "touchEnd" | "touchCancel" = "touchEnd",
) {
  const session = await game.page.context().newCDPSession(game.page);
  for (const [step, fingers] of path.entries()) {
    const touchPoints = fingers.map((finger, id) => ({ ...finger, id }));
    await session.send("Input.dispatchTouchEvent", {
      type: step ? "touchMove" : "touchStart",
      touchPoints,
    });
  }
  await session.send("Input.dispatchTouchEvent", { type: end, touchPoints: [] });
  await game.waitForFrames(1);
}
