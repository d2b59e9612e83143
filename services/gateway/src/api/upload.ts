import type { FastifyRequest } from "fastify";
import { QifaError, type Upload } from "#contracts";
import type { Kit } from "#service-kit";

// Room for the multipart framing and the other fields.
const ENVELOPE_BYTES = 256 * 1024;

/** Streams the file into the object store, and runs `use` on the form's fields. Nothing is left behind. */
export async function withUpload<T>(
  kit: Kit,
  request: FastifyRequest,
  maxBytes: number,
  use: (fields: Record<string, unknown>, file: Upload | undefined) => Promise<T>,
): Promise<T> {
  const limit = `${Math.round(maxBytes / 2 ** 20)} MB`;
  const excess = { zh: `文件超过 ${limit}。`, en: `The file is larger than ${limit}.` };
  const tooLarge = new QifaError("too_large", excess[request.origin.language ?? "zh"]);
  if (Number(request.headers["content-length"]) > maxBytes + ENVELOPE_BYTES) throw tooLarge;

  const fields = new Map<string, unknown>();
  let file: Upload | undefined;
  try {
    try {
      for await (const part of request.parts({
        limits: { fileSize: maxBytes, files: 1, fields: 600, fieldSize: 65_536 },
      })) {
        if (part.type === "file") {
          file = { name: part.filename, reference: await kit.files.put(part.file) };
          if (part.file.truncated) throw tooLarge;
        } else {
          const earlier = fields.get(part.fieldname);
          fields.set(part.fieldname, earlier === undefined ? part.value : [earlier, part.value].flat());
        }
      }
    } catch (cause) {
      if (cause instanceof QifaError) throw cause;
      throw new QifaError("invalid_input", "The upload did not arrive whole. Send one file, as the field `file`.", {
        cause,
      });
    }
    return await use(Object.fromEntries(fields), file);
  } catch (error) {
    const reference = file?.reference;
    if (reference) kit.inBackground("discarding an upload", () => kit.files.discard(reference));
    throw error;
  }
}
