import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { afterAll, describe, expect, it } from "vitest";
import { startQdrantStandIn } from "#testing/qdrant";
import { EVERY_PUPIL } from "../access.ts";
import { inProcessIndex } from "./in-process.ts";
import { qdrantIndex } from "./qdrant.ts";

const { QDRANT_URL, QDRANT_API_KEY, QIFA_QDRANT_SPEC } = process.env;
const standIn = await startQdrantStandIn(QIFA_QDRANT_SPEC && JSON.parse(readFileSync(QIFA_QDRANT_SPEC, "utf8")));
afterAll(standIn.close);

const indexes = [
  ["in process", inProcessIndex()],
  [`a stand-in for Qdrant${QIFA_QDRANT_SPEC ? " that checks the specification" : ""}`, qdrantIndex(standIn.url)],
  ...(QDRANT_URL ? [["Qdrant", qdrantIndex(QDRANT_URL, QDRANT_API_KEY)]] : []),
];

const at = (degrees) => Float32Array.of(Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180), 0, 0);
const point = (passageId, degrees, shelf = {}) => ({
  passageId,
  vector: at(degrees),
  audience: "pupils",
  classId: null,
  ...shelf,
});
const newScope = () => ({ school: randomUUID(), model: "contract-test" });

describe.each(indexes)("the vector index: %s", (_, index) => {
  const put = (scope, id, points, revision = 1) => index.put(scope, { id, revision }, async () => points);
  const nearest = (scope, access = EVERY_PUPIL, limit = 10) => index.nearest(scope, at(0), access, limit);

  it("gives the nearest passages first, each once", async () => {
    const scope = newScope();
    await put(scope, "a", [point("far", 80), point("near", 10), point("near", 20)]);
    await put(scope, "b", [point("middle", 40)]);
    expect(await nearest(scope)).toEqual(["near", "middle", "far"]);
    expect(await nearest(scope, EVERY_PUPIL, 1)).toEqual(["near"]);
  });

  it("never gives another school's, another class's or staff's passages, however near", async () => {
    const scope = newScope();
    await put(newScope(), "a", [point("other school", 0)]);
    await put(scope, "a", [point("key", 10, { audience: "staff" }), point("everyone", 60)]);
    await put(scope, "b", [point("other class", 20, { classId: "two" })]);
    await put(scope, "c", [point("own class", 40, { classId: "one" })]);
    expect(await nearest(scope, EVERY_PUPIL, 1)).toEqual(["everyone"]);
    expect(await nearest(scope, { asStaff: false, classIds: ["one"] })).toEqual(["own class", "everyone"]);
    expect(await nearest(scope, { asStaff: true, classIds: ["one"] })).toEqual(["key", "own class", "everyone"]);
    expect(await nearest(scope, { asStaff: true, classIds: "all" })).toEqual([
      "key",
      "other class",
      "own class",
      "everyone",
    ]);
  });

  it("replaces and removes one document, and leaves the others", async () => {
    const scope = newScope();
    await put(scope, "a", [point("old", 0), point("older", 10)]);
    await put(scope, "b", [point("kept", 50)]);
    await put(scope, "a", [point("new", 30)], 2);
    expect(await nearest(scope)).toEqual(["new", "kept"]);
    await index.remove(scope, "a");
    expect(await nearest(scope)).toEqual(["kept"]);
  });

  it("loads no revision twice, and compares no vectors of another model", async () => {
    const scope = newScope();
    await put(scope, "a", [point("first", 0)]);
    await put(scope, "a", [point("again", 0)]);
    expect(await nearest(scope)).toEqual(["first"]);
    expect(await nearest({ ...scope, model: "another" })).toEqual([]);
  });
});
