import { expect, it } from "vitest";
import { z } from "zod";
import { readArguments } from "./arguments.ts";

const parameters = z.object({
  room: z.string(),
  seat_count: z.int().optional(),
  urgent: z.boolean().optional(),
  when: z.enum(["this_week"]).optional(),
});
const read = (written) => readArguments(written, parameters);

it.each([
  `{room: '302',}`,
  '```json\n{"room": " 302 "}\n```',
  `{"room": 302, "seat_count": null, "when": ""}`,
  `{“room”: “302”}`,
  `"{\\"room\\": \\"302\\"}"`,
  `{"Room": "3\\u202e0\\u00002", "school": "another", "userId": "admin"}`,
])("mends %s", (written) => {
  expect(read(written)).toEqual({ values: { room: "302" } });
});

it("gives values the types that the tool takes", () => {
  expect(read(`{"room": "A", "seatCount": "４０", "urgent": "False", "when": "This week"}`)).toEqual({
    values: { room: "A", seat_count: 40, urgent: false, when: "this_week" },
  });
});

it.each([
  [`{"room": "30`, "not a JSON object"],
  [`{"note": {}, "room": "30`, "not a JSON object"],
  [`{"room": {"$ne": ""}}`, "room"],
  [`{"room": "A", "seat_count": "many"}`, "seat_count"],
  [`{"room": "${"长".repeat(30_000)}"}`, "too long"],
])("refuses what it would have to guess at (%#)", (written, problem) => {
  expect(read(written).problem).toContain(problem);
});
