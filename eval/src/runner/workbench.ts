import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Stack, type StackOptions, startStack } from "../stack/stack.ts";
import { MissingInput } from "./choose.ts";

export interface RunOptions {
  /** A folder of public data sets, one sub-folder each. */
  data?: string;
  /** A real model's base URL, or `none`, in place of the simulated replica. */
  model?: string;
  /** The address of an installed Qifa, in place of a throw-away one. */
  school?: string;
  /** `--prompt name=file`: an edited prompt to try. */
  prompt?: Record<string, string>;
  /** `--with name=value`: what one suite or benchmark needs, such as the path of a peer. */
  with?: Record<string, string>;
}

/** What a suite or a benchmark works with. Whatever it starts here is stopped for it. */
export interface Workbench {
  options: RunOptions;
  /** Reads a file of a public data set. */
  readData(path: string): Promise<string>;
  stack(options?: StackOptions): Promise<Stack>;
  afterwards(release: () => unknown): void;
}

export async function withWorkbench<T>(options: RunOptions, work: (workbench: Workbench) => Promise<T>): Promise<T> {
  const releases: (() => unknown)[] = [];
  try {
    return await work({
      options,
      afterwards: (release) => void releases.push(release),

      async readData(path) {
        if (!options.data) throw new MissingInput(`It needs --data, a folder that holds ${path}.`);
        return readFile(join(options.data, path), "utf8").catch((cause: unknown) => {
          throw new MissingInput(`${options.data} does not hold ${path}.`, { cause });
        });
      },

      async stack({ settings, ...rest } = {}) {
        // With a real model come the operator's settings for it: its key, its name, its time-outs.
        const forModel = Object.entries(process.env).filter(([name]) => /^MODEL_|^QIFA_.*TIMEOUT/.test(name));
        const model = options.model && { ...Object.fromEntries(forModel), MODEL_BASE_URL: options.model };
        const stack = await startStack({ ...rest, settings: { ...settings, ...model } });
        releases.push(stack.stop);
        return stack;
      },
    });
  } finally {
    for (const release of releases.reverse()) await release();
  }
}
