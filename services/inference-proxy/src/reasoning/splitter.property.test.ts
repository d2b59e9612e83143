import { expect, it } from "vitest";
import { chunking, fc, inChunks, textOf } from "#testing/properties";
import { ReasoningSplitter } from "./splitter.ts";

function shown(chunks, opening, { json = false, complete = true } = {}) {
  const splitter = new ReasoningSplitter(opening, json);
  const parts = [...chunks.map((chunk) => splitter.push(chunk)), splitter.end(complete)];
  return parts.map(({ text }) => text).join("");
}

const NEARLY_TAGS = ["<", "</", "<th", "</think", "<think ", "<b>", "{", " ", "\n"];
const SECRET = "秘";
const thought = textOf([SECRET, ...NEARLY_TAGS], 8).map((rest) => SECRET + rest);
const words = textOf(["问", "x", ...NEARLY_TAGS], 8).map((rest) => `问${rest}`);
const opening = fc.constantFrom("reply", "thought", "either");

/** A reply with thoughts before it and within it. Where the template may open the first, its tag may be missing. */
const output = fc
  .record({ opening, isBare: fc.boolean(), stretches: fc.array(fc.tuple(thought, words), { minLength: 1 }) })
  .map(({ opening, isBare, stretches }) => {
    const tagged = stretches.map(([hidden, said]) => `<think>${hidden}</think>\n\n${said}`).join("");
    const content = isBare && opening !== "reply" ? tagged.replace("<think>", "") : tagged;
    return { opening, content, reply: stretches.map(([, said]) => said).join("") };
  });

it("gives the whole reply and none of the thoughts, wherever the chunks are cut", () => {
  fc.assert(
    fc.property(output, chunking, ({ opening, content, reply }, sizes) => {
      expect(shown(inChunks(content, sizes), opening)).toBe(reply);
    }),
  );
});

it("shows no thought, wherever the stream breaks off", () => {
  fc.assert(
    fc.property(output, chunking, fc.nat(), ({ opening, content }, sizes, at) => {
      const received = content.slice(0, at % content.length);
      expect(shown(inChunks(received, sizes), opening, { complete: false })).not.toContain(SECRET);
    }),
  );
});

it("leaves a reply without thoughts as it is", () => {
  fc.assert(
    fc.property(textOf(["问", ...NEARLY_TAGS]), chunking, fc.constantFrom("reply", "either"), (reply, sizes, how) => {
      expect(shown(inChunks(reply, sizes), how)).toBe(reply);
    }),
  );
});

it("gives JSON whole, even where it quotes a tag", () => {
  const json = textOf(["问", "<think>", "</think>", '"']).map((quote) => JSON.stringify({ quote }));
  const before = fc.oneof(
    fc.constant(""),
    thought.chain((hidden) => fc.constantFrom(`<think>${hidden}</think>\n`, `${hidden}</think>`)),
  );
  fc.assert(
    fc.property(before, json, chunking, opening, (preamble, answer, sizes, how) => {
      expect(shown(inChunks(preamble + answer, sizes), how, { json: true })).toBe(answer);
    }),
  );
});
