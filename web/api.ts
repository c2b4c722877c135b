/** The shape of `window.parapet`, which docs/page.md describes. */

export interface State {
  game: string;
  tick: number;
  status: "ready" | "running" | "won" | "lost";
  round: number;
  cash: number;
  lives: number;
  score: number;
  hash: string;
  towers: { kind: string; x: number; y: number; ranks: number[]; damage: number }[];
  enemies: { kind: string; x: number; y: number; hp: number }[];
  refused: { line: number; reason: string }[];
  /** Only in Invaders. */
  ship?: { x: number };
  shots?: number;
}

export interface Parapet {
  ready: Promise<void>;
  run(script: string): State;
  state(): State | null;
  script(): string;
  cellToClient(x: number, y: number): { x: number; y: number };
  stats(): { drawCalls: number; triangles: number; frameMs: number };
  idle(): Promise<void>;
  drawn(): Promise<void>;
}

declare global {
  interface Window {
    parapet: Parapet;
  }
}
