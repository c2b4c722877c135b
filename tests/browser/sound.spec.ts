import type { Page } from "@playwright/test";
import { expect, Game, test } from "./harness.ts";

/** Routes the output through an analyser, and records which kind of node produces it. */
function tapOutput(isSecure: boolean) {
  Object.defineProperty(window, "isSecureContext", { value: isSecure });
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (destination) {
    const analyser = new AnalyserNode(this.context);
    Object.assign(window, { analyser, sourceType: this.constructor.name });
    connect.call(this, analyser);
    return connect.call(this, destination);
  };
}

function waitForSound(page: Page) {
  return page.waitForFunction(() => {
    const samples = new Float32Array(2048);
    window.analyser?.getFloatTimeDomainData(samples);
    return window.analyser?.context.state === "running" && Math.max(...samples) > 0.005;
  });
}

for (const [isSecure, sourceType] of [
  [true, "AudioWorkletNode"],
  [false, "ScriptProcessorNode"],
]) {
  test(`the first click starts sound (${sourceType}), and a click resumes it`, async ({ page }) => {
    await page.addInitScript(tapOutput, isSecure);
    const game = await new Game(page).open();
    await game.button("Quick Play").click();
    await waitForSound(page);
    expect(await page.evaluate("sourceType")).toBe(sourceType);
    await page.evaluate("analyser.context.suspend()");
    await game.button("Back").click();
    await waitForSound(page);
  });
}
