import { createReadStream, createWriteStream, existsSync } from "node:fs";
import { readFile, rename, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { withLock } from "../processes/lock.ts";
import { downloadModel, type Hub } from "./download.ts";
import { ggufHeader, value } from "./gguf.ts";

/** Small, quick on a processor, Apache-2.0, and trained so that Chinese and English paraphrases lie close together. */
export const SENTENCE_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2";

/** Its makers publish no GGUF file, so theirs is repacked once: the same weights, under llama.cpp's names. */
export async function sentenceModel(hub: Hub): Promise<string> {
  const file = join(hub.folder, SENTENCE_MODEL, `${basename(SENTENCE_MODEL)}.gguf`);
  if (existsSync(file)) return file;
  const fetchFile = (path: string) => downloadModel({ ...hub, repo: SENTENCE_MODEL, path });
  const tokenizer: Tokenizer = JSON.parse(await readFile(await fetchFile("tokenizer.json"), "utf8"));
  await withLock(`${file}.lock`, async () => {
    if (existsSync(file)) return;
    const weights = await fetchFile("model.safetensors");
    await pipeline(repack(weights, tokenizer), createWriteStream(`${file}.part`, { flush: true }));
    await rename(`${file}.part`, file);
    await rm(weights);
  });
  return file;
}

interface Tokenizer {
  normalizer: { precompiled_charsmap: string };
  model: { vocab: [piece: string, score: number][] };
}

const NAMES: [RegExp, string][] = [
  [/^embeddings\.word_embeddings/, "token_embd"],
  [/^embeddings\.position_embeddings/, "position_embd"],
  [/^embeddings\.token_type_embeddings/, "token_types"],
  [/^embeddings\.LayerNorm/, "token_embd_norm"],
  [/^encoder\.layer\.(\d+)\.attention\.self\.(q|k|v)\w+/, "blk.$1.attn_$2"],
  [/^encoder\.layer\.(\d+)\.attention\.output\.dense/, "blk.$1.attn_output"],
  [/^encoder\.layer\.(\d+)\.attention\.output\.LayerNorm/, "blk.$1.attn_output_norm"],
  [/^encoder\.layer\.(\d+)\.intermediate\.dense/, "blk.$1.ffn_up"],
  [/^encoder\.layer\.(\d+)\.output\.dense/, "blk.$1.ffn_down"],
  [/^encoder\.layer\.(\d+)\.output\.LayerNorm/, "blk.$1.layer_output_norm"],
];

async function* repack(weights: string, tokenizer: Tokenizer): AsyncGenerator<Buffer> {
  const slice = (start: number, end: number) => createReadStream(weights, { start, end: end - 1 });
  const dataStart = 8 + (await buffer(slice(0, 8))).readUInt32LE();
  type Listing = Record<string, { shape: number[]; data_offsets: [number, number] }>;
  const listing: Listing = JSON.parse(String(await buffer(slice(8, dataStart))));

  const tensors = Object.entries(listing).flatMap(([original, { shape, data_offsets }]) => {
    const renaming = NAMES.find(([pattern]) => pattern.test(original));
    if (!renaming) return [];
    const [start, end] = data_offsets;
    return { name: original.replace(...renaming), shape, bytes: end - start, start: dataStart + start };
  });
  const rows = tensors.find(({ name }) => name === "token_embd.weight")?.shape[0] ?? 0;

  yield ggufHeader({ ...ARCHITECTURE, ...vocabulary(tokenizer, rows) }, tensors);
  for (const { start, bytes } of tensors) yield* slice(start, start + bytes);
}

const MEAN_POOLING = 1;
const ARCHITECTURE = {
  "general.architecture": value.text("bert"),
  "bert.block_count": value.uint(12),
  "bert.context_length": value.uint(512),
  "bert.embedding_length": value.uint(384),
  "bert.feed_forward_length": value.uint(1536),
  "bert.attention.head_count": value.uint(12),
  "bert.attention.layer_norm_epsilon": value.float(1e-12),
  "bert.attention.causal": value.flag(false),
  "bert.pooling_type": value.uint(MEAN_POOLING),
};

const TOKEN = { normal: 1, unknown: 2, control: 3, unused: 5 };
const SPECIAL_TOKENS = [TOKEN.control, TOKEN.control, TOKEN.control, TOKEN.unknown];

/** The weights have a few more rows than the tokenizer has pieces. */
function vocabulary({ normalizer, model: { vocab } }: Tokenizer, rows: number) {
  const ids = Array.from({ length: rows }, (_, id) => id);
  return {
    "tokenizer.ggml.model": value.text("t5"),
    "tokenizer.ggml.tokens": value.texts(ids.map((id) => vocab[id]?.[0] ?? `[unused ${id}]`)),
    "tokenizer.ggml.scores": value.floats(ids.map((id) => vocab[id]?.[1] ?? 0)),
    "tokenizer.ggml.token_type": value.ints(
      ids.map((id) => SPECIAL_TOKENS[id] ?? (vocab[id] ? TOKEN.normal : TOKEN.unused)),
    ),
    "tokenizer.ggml.precompiled_charsmap": value.bytes(Buffer.from(normalizer.precompiled_charsmap, "base64")),
    "tokenizer.ggml.token_type_count": value.uint(2),
    "tokenizer.ggml.add_space_prefix": value.flag(true),
    "tokenizer.ggml.remove_extra_whitespaces": value.flag(true),
    "tokenizer.ggml.bos_token_id": value.uint(0),
    "tokenizer.ggml.padding_token_id": value.uint(1),
    "tokenizer.ggml.eos_token_id": value.uint(2),
    "tokenizer.ggml.seperator_token_id": value.uint(2),
    "tokenizer.ggml.unknown_token_id": value.uint(3),
    "tokenizer.ggml.add_bos_token": value.flag(true),
    "tokenizer.ggml.add_eos_token": value.flag(true),
  };
}
