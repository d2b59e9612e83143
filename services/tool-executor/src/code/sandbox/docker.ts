import { PassThrough } from "node:stream";
import type Docker from "dockerode";
import { type BackEnd, CELL_ENVIRONMENT, type Purpose, SUPERVISOR } from "./cell.ts";
import { DISK_BYTES, MAX_PROCESSES, RUN_LIMITS, SHELVING_LIMITS } from "./limits.ts";

export const EXPIRY_LABEL = "qifa.sandbox.expires";
// Longer than a cell can wait in the pool and then be used.
const LIFETIME_MS = 20 * 60_000;
// Lets the supervisor, which can name the limit, act before the kernel does.
const MEMORY_MARGIN_BYTES = 64 * 1024 * 1024;

function container(image: string, purpose: Purpose): Docker.ContainerCreateOptions {
  const memory = (purpose === "shelving" ? SHELVING_LIMITS : RUN_LIMITS).memoryBytes + MEMORY_MARGIN_BYTES;
  return {
    Image: image,
    Entrypoint: ["python3", ...SUPERVISOR],
    Env: Object.entries(CELL_ENVIRONMENT).map(([name, value]) => `${name}=${value}`),
    User: "65534:65534",
    Hostname: "sandbox",
    Labels: { [EXPIRY_LABEL]: String(Date.now() + LIFETIME_MS) },
    // Should this process die, the supervisor's input ends, and the container ends and removes itself.
    OpenStdin: true,
    StdinOnce: true,
    NetworkDisabled: true,
    HostConfig: {
      AutoRemove: true,
      Init: false,
      NetworkMode: "none",
      IpcMode: "none",
      ReadonlyRootfs: true,
      CapDrop: ["ALL"],
      SecurityOpt: ["no-new-privileges"],
      Memory: memory,
      MemorySwap: memory,
      PidsLimit: MAX_PROCESSES,
      Tmpfs: { "/tmp": `rw,exec,nosuid,nodev,size=${DISK_BYTES}` },
      Mounts: [{ Type: "volume", Source: "qifa-shelf", Target: "/shelf", ReadOnly: purpose !== "shelving" }],
      // Otherwise the engine would keep pupils' output in its log.
      LogConfig: { Type: "none", Config: {} },
    },
  };
}

export function docker(engine: Docker, image: string): BackEnd {
  return {
    name: "docker",
    async confine(purpose) {
      const created = await engine.createContainer(container(image, purpose));
      const output = new PassThrough();
      let complaints = "";
      // It may have removed itself already; whatever else is left falls to the sweep.
      const remove = () => created.remove({ force: true }).catch(() => {});
      try {
        const stream = await created.attach({ stream: true, hijack: true, stdin: true, stdout: true, stderr: true });
        engine.modem.demuxStream(
          stream,
          output,
          new PassThrough().on("data", (chunk) => (complaints += chunk)),
        );
        stream.on("close", () => output.end()).on("end", () => output.end());
        const input = new PassThrough();
        input.pipe(stream.on("error", () => output.end()));
        await created.start();
        return {
          input,
          output: output.on("error", () => {}),
          complaints: () => complaints,
          async destroy() {
            input.end();
            await remove();
          },
        };
      } catch (error) {
        await remove();
        throw error;
      }
    },
  };
}

/** Removes what a crash left behind. Another instance's containers are younger than their expiry, so they stay. */
export async function sweepContainers(engine: Docker, now = Date.now()): Promise<void> {
  for (const { Id, Labels } of await engine.listContainers({ all: true, filters: { label: [EXPIRY_LABEL] } })) {
    if (Number(Labels[EXPIRY_LABEL]) < now) await engine.getContainer(Id).remove({ force: true });
  }
}
