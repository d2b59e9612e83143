import { expect, it } from "vitest";
import { chunking, fc, inChunks, textOf } from "#testing/properties";
import { SentenceCutter } from "./sentences.ts";

function cut(pieces, isEager = false) {
  const cutter = Object.assign(new SentenceCutter(), { isEager });
  return [...pieces.flatMap((piece) => cutter.push(piece)), cutter.rest()].filter(Boolean);
}

const anyReply = textOf([..."好a5。！？.!? \n$`~\\()[]“”*😀", "```", "$$", "\\(", "\\)", "e.g", "$5"]);

it("loses and adds nothing", () => {
  fc.assert(
    fc.property(anyReply, chunking, fc.boolean(), (reply, sizes, isEager) => {
      expect(cut(inChunks(reply, sizes), isEager).join("")).toBe(reply);
    }),
  );
});

it("cuts in the same places however the reply is split on its way", () => {
  fc.assert(
    fc.property(anyReply, chunking, (reply, sizes) => {
      expect(cut(inChunks(reply, sizes))).toEqual(cut([reply]));
    }),
  );
});

const fenced = fc
  .tuple(
    fc.constantFrom(["$x", "$"], ["$$", "$$"], ["\\(", "\\)"], ["\\[", "\\]"], ["`", "`"], ["```\n", "\n```"]),
    textOf([..."x1+=。！？ ", ". ", "! ", "? "], 8),
  )
  .map(([[open, close], inside]) => `${open}y${inside}${close}`);
const sentence = (opening, stops) =>
  fc
    .tuple(fc.array(fc.oneof(fenced, fc.constantFrom("3.5", "x", "a, b")), { maxLength: 3 }), fc.constantFrom(...stops))
    .map(([middle, stop]) => [opening, ...middle].join(" ") + stop);
const sentences = fc.array(fc.oneof(sentence("看看", ["。", "？", "！", "。”"]), sentence(" Try", [".", "?", "!"])));

it("cuts after every sentence, and never inside a formula or code", () => {
  fc.assert(
    fc.property(sentences, chunking, (written, sizes) => {
      expect(cut(inChunks(written.join(""), sizes))).toEqual(written);
    }),
  );
});
