import { z } from "zod";

export const mathsSettings = z.object({
  QIFA_PYTHON: z.string().default("python3").describe("A Python that has SymPy"),
  QIFA_MATHS_WORKERS: z.coerce.number().int().min(1).default(16).describe("SymPy jobs that run at once"),
  QIFA_MATHS_MEMORY_MB: z.coerce.number().int().min(128).default(512).describe("Memory of one SymPy job"),
});

export type MathsSettings = z.infer<typeof mathsSettings>;
