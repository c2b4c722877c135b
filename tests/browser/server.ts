// Starts `parapet serve` on a free loopback port. PARAPET and PARAPET_SITE choose other builds.
import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";

export const tool = process.env.PARAPET ?? "build/parapet";
export const siteDirectory = process.env.PARAPET_SITE ?? "dist";

export async function serve(): Promise<{ address: string; stop: () => void }> {
  const flags = ["--port", "0", "--site", siteDirectory, "--scores", ":memory:"];
  // All tests share one address, and none is about the rate limit.
  flags.push("--rate", "100000");
  const server = spawn(tool, ["serve", ...flags], { stdio: ["ignore", "pipe", "inherit"] });
  for await (const line of createInterface(server.stdout)) {
    return { address: line.slice(line.indexOf("http")), stop: () => server.kill() };
  }
  throw new Error(`${tool} did not start`);
}

/** Returns what the tool prints. */
export function runTool(words: string[], input?: string | Uint8Array): string {
  return execFileSync(tool, words, { input, encoding: "utf8" });
}

/** The headless shell opens a page much sooner. PARAPET_BROWSER selects another command. */
const BROWSERS = process.env.PARAPET_BROWSER
  ? [process.env.PARAPET_BROWSER]
  : ["chromium-headless-shell", "chromium", "chromium-browser"];

/** The system's Chromium, drawing in software so that every machine gives the same picture. */
export const launchOptions = {
  executablePath: execFileSync("sh", [
    "-c",
    BROWSERS.map((name) => `command -v ${name}`).join("||"),
  ])
    .toString()
    .trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
};
