import { availableParallelism, homedir, totalmem } from "node:os";
import { delimiter, join } from "node:path";
import { z } from "zod";

// A run may take half a gigabyte, and the runs together half the machine.
const SLOTS = Math.max(1, Math.min(availableParallelism(), Math.floor(totalmem() / 2 ** 30)));

export const sandboxSettings = z.object({
  QIFA_SANDBOX: z.enum(["bubblewrap", "docker"]).default("bubblewrap").describe("What confines pupils' programs"),
  QIFA_SANDBOX_SLOTS: z.coerce.number().int().min(1).default(SLOTS).describe("How many programs run at once"),
  QIFA_BWRAP: z.string().default("/usr/bin/bwrap").describe("The path of bubblewrap, 0.7 or newer"),
  QIFA_SANDBOX_TOOLCHAINS: z
    .string()
    .default("")
    .transform((folders) => folders.split(delimiter).filter(Boolean))
    .describe("Folders of compilers outside /usr, separated by colons; programs can read all that is in them"),
  QIFA_SANDBOX_CACHE: z
    .string()
    .default(join(homedir(), ".cache", "qifa", "sandbox"))
    .describe("Where bubblewrap keeps precompiled headers and JVM archives"),
  QIFA_SANDBOX_IMAGE: z
    .string()
    .default("qifa-sandbox")
    .describe("The Docker sandbox's image; DOCKER_HOST names the engine"),
});
export type SandboxSettings = z.output<typeof sandboxSettings>;
