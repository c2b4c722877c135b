// Checks the shipped JSON Schema against the pack loader.
import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { test } from "node:test";
import Ajv from "ajv";
import { OPTIMIZED_TOOL_PATH, readText, runTool } from "./support.mjs";

const schema = JSON.parse(readText("docs/pack.schema.json"));
const matchesSchema = new Ajv({ strictTypes: false }).compile(schema);

/** Matches the loader's errors about one value, as opposed to those that span several. */
const SINGLE_VALUE_ERROR =
  /" must (be|list)|there is no (?!enemy|built-in|entry|(tower|ability) ")\w+ (key )?"|this \w+ needs "\S+"$/;

function makePackWithEveryObjectType() {
  const makeChange = () => ({ add: { range: 1 }, multiply: { damage: 2 } });
  const rank = { name: "r", cost: 1, ...makeChange(), second: makeChange() };
  const trigger = { when: "timer", every: 600, actions: [{ do: "dash", speed: 1, time: 1 }] };
  const stats = { damage: 1, rate: 1, range: 1 };
  const wave = { groups: [{ enemy: "b", traits: { resist: { fire: 1 } } }] };
  return {
    key: "all",
    words: {},
    rules: {
      medipack: {},
      growth: { formula: { linear: 1 } },
      easy: {},
      normal: {},
      hard: {},
      mechanics: {},
      goal: { defeat: "b" },
    },
    towers: [
      { key: "t", cost: 1, stats, second: { ...stats }, aura: {}, branches: [{ ranks: [rank] }] },
    ],
    heroes: [{ key: "h", levels: [{ experience: 1 }] }],
    abilities: [{ key: "z", cooldown: 1, duration: 1, strike: { damage: 1 } }],
    enemies: [
      {
        key: "a",
        hp: 1,
        speed: 1,
        children: [{ enemy: "b" }],
        aura: { range: 1, heal: 1 },
        triggers: [trigger],
      },
      { key: "b", hp: 1, speed: 1 },
    ],
    maps: [
      {
        key: "m",
        rows: ["...", "r.."],
        obstacles: [{ at: [0, 1], cost: 1 }],
        roads: [{ corners: [0, 2].map((x) => [x, 0]) }],
      },
    ],
    waves: [wave],
  };
}

/** Maps each definition of the schema to the first object in `value` that it describes. */
function findObjects(value, definition, found = new Map()) {
  if (definition.$ref)
    return findObjects(value, schema.definitions[definition.$ref.split("/")[2]], found);
  if (definition.items) return findObjects(value[0], definition.items, found);
  if (!definition.properties || found.has(definition)) return found;
  found.set(definition, value);
  for (const key in value) findObjects(value[key], definition.properties[key], found);
  return found;
}

function getTestValues({ type, minimum, maximum, maxLength, enum: choices, pattern }) {
  if (type === "integer") return [minimum - 1, minimum + 1, maximum, maximum + 1, minimum + 0.5];
  if (type === "number") return [minimum - 0.1, maximum, maximum + 0.1];
  if (choices) return [choices.at(-1), "other"];
  if (maxLength) return ["塔".repeat(maxLength + 1), 1];
  return pattern ? ["Not a key", "#00ff7F"] : [true, "text", []];
}

test("the shipped schema and reference are what the tool prints", () => {
  assert.equal(readText("docs/pack.schema.json"), runTool(["schema"]).stdout);
  assert.equal(readText("docs/pack-reference.md"), runTool(["schema", "--markdown"]).stdout);
});

test("the built-in packs and the examples match the schema", () => {
  const paths = globSync("{content,examples}/*.json");
  assert.ok(paths.length > 0);
  for (const path of paths) assert.ok(matchesSchema(JSON.parse(readText(path))), path);
});

test("the schema and the loader agree on every key", () => {
  const pack = makePackWithEveryObjectType();
  const objects = findObjects(pack, schema);
  assert.equal(objects.size, Object.keys(schema.definitions).length + 1);

  const assertSameResult = (object, key, value) => {
    const original = object[key];
    object[key] = value;
    const input = JSON.stringify(pack);
    object[key] = original;
    const { status, stderr } = runTool(["check", "-"], input, OPTIMIZED_TOOL_PATH);
    const description = `${key} = ${JSON.stringify(value)}: ${stderr}`;
    if (matchesSchema(JSON.parse(input))) {
      assert.doesNotMatch(stderr.trim(), SINGLE_VALUE_ERROR, description);
    } else {
      assert.equal(status, 1, description);
      assert.match(stderr, /<stdin>:1:\d+: /, description);
    }
  };
  assert.equal(runTool(["check", "-"], JSON.stringify(pack)).status, 0);
  for (const [definition, object] of objects) {
    for (const key of Object.keys(object)) assertSameResult(object, key, undefined);
    assertSameResult(object, "stray", 1);
    for (const [key, property] of Object.entries(definition.properties)) {
      for (const value of getTestValues(property)) assertSameResult(object, key, value);
    }
  }
});
