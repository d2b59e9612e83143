import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import Docker from "dockerode";
import { afterAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { sandboxSettings as provided } from "#infra/programs/sandbox-programs";
import { temporaryFolder } from "#testing";
import { runOnce } from "../judge/run-once.ts";
import { sandboxSettings } from "../settings.ts";
import { Outline } from "../source/outline.ts";
import { bubblewrap } from "./bubblewrap.ts";
import { docker, EXPIRY_LABEL, sweepContainers } from "./docker.ts";
import { HARNESS } from "./harness.ts";
import { probe } from "./probe.ts";
import { Sandbox } from "./sandbox.ts";

const settings = sandboxSettings.parse(await provided());
const options = {
  program: settings.QIFA_BWRAP,
  toolchains: settings.QIFA_SANDBOX_TOOLCHAINS,
  cacheFolder: settings.QIFA_SANDBOX_CACHE,
};
const folder = await temporaryFolder();
chmodSync(folder, 0o755);

const engine = new Docker();
// Only an engine that was named is used, never one that happens to be running.
const hasDocker = Boolean(process.env.DOCKER_HOST);
const canDropRoot = process.getuid() === 0 && options.toolchains.length === 0;

/** Root's home is closed to other users, so the unprivileged one gets copies. */
function unprivileged() {
  const isSystems = options.program.startsWith("/usr/");
  if (!isSystems)
    cpSync(dirname(dirname(options.program)), join(folder, "bwrap"), { recursive: true, verbatimSymlinks: true });
  cpSync(HARNESS, join(folder, "harness"), { recursive: true });
  mkdirSync(join(folder, "shelf"));
  const program = isSystems ? options.program : join(folder, "bwrap/bin/bwrap");
  return bubblewrap({ program, toolchains: [], cacheFolder: folder, harness: join(folder, "harness"), user: 65534 });
}

const backEnds = [
  { name: "bubblewrap", available: true, make: () => bubblewrap(options) },
  { name: "bubblewrap, started by an unprivileged user", available: canDropRoot, make: unprivileged },
  { name: "Docker", available: hasDocker, make: () => docker(engine, settings.QIFA_SANDBOX_IMAGE) },
];
const owner = { school: "school", user: "pupil" };

describe.each(backEnds)("$name", ({ available, make }) => {
  const sandbox = available ? new Sandbox(make(), 2) : undefined;
  const test = it.skipIf(!available);
  afterAll(() => sandbox?.stop());

  const run = (source, language = "python", stdin = "") =>
    sandbox.use(owner, language, (bench) => runOnce(bench, new Outline(source, language), stdin));
  const step = (cell, source, limits?) =>
    cell.run({ argv: ["@python", "plain"], files: { "main.py": source }, limits });
  const inCell = (job) => sandbox.use(owner, "python", ({ cell }) => job(cell));

  test("passes its own probe, and has all four languages", async () => {
    expect(await sandbox.condition()).toMatchObject({ toolchain: { languages: ["python", "c", "cpp", "java"] } });
  });

  test("stops a program that ignores the end of its time, but not one that is merely unhurried", async () => {
    const stubborn = "import signal\nsignal.signal(signal.SIGXCPU, signal.SIG_IGN)\nprint('begun')\nwhile True: pass";
    const stopped = await inCell((cell) => step(cell, stubborn, { cpuMs: 200 }));
    expect([stopped.limit, stopped.stdout.toString()]).toEqual(["time", "begun\n"]);
    expect(await run("import time\ntime.sleep(0.2)\nprint('done')")).toMatchObject({ verdict: "ok", stdout: "done\n" });
  });

  test("caps the memory of all of a run's processes together, and lets one use 300 MB", async () => {
    const hold = (megabytes) => `held = b"x" * (${megabytes} << 20)\n`;
    expect(await run(`import os, time\nos.fork(); os.fork()\n${hold(150)}time.sleep(60)`)).toMatchObject({
      verdict: "memory_limit",
    });
    expect(await run(`${hold(300)}print(len(held) >> 20)`)).toMatchObject({ verdict: "ok", stdout: "300\n" });
  });

  test("caps processes, and lets a program start a few", async () => {
    const start = (count) =>
      `import os, time\nfor _ in range(${count}):\n  if os.fork() == 0: time.sleep(60)\nprint("started")`;
    expect(await run(start(100))).toMatchObject({ verdict: "runtime_error", finding: { cause: "not_allowed" } });
    expect(await run(start(8))).toMatchObject({ verdict: "ok", stdout: "started\n" });
  });

  test("caps the size and number of files, and lets a program write and read one", async () => {
    const write = (count, bytes) =>
      `import time\nfor n in range(${count}):\n  with open(str(n), "wb") as file: file.write(bytes(${bytes}))\n`;
    for (const greedy of [write(1, 20 << 20), write(10, 10 << 20), `${write(2000, 0)}time.sleep(60)`]) {
      expect(await run(greedy)).toMatchObject({ verdict: "output_limit" });
    }
    expect(await run(`${write(3, 1000)}print(len(open("2").read()))`)).toMatchObject({
      verdict: "ok",
      stdout: "1000\n",
    });
  });

  test("cuts output between characters at 1 MB, and lets 900 KB through whole", async () => {
    const flood = await run("while True: print('数' * 1000, end='')");
    expect(flood.verdict).toBe("output_limit");
    expect(flood.stdout === "数".repeat(Math.floor(2 ** 20 / 3))).toBe(true);
    const echoed = await run("print(input())", "python", "数".repeat(300_000));
    expect([echoed.verdict, echoed.stdout.length]).toEqual(["ok", 300_001]);
  });

  test("has no network, though a program may import the library and use a pipe", async () => {
    const connected = vi.fn((socket) => socket.destroy());
    const listener = createServer(connected).listen(0, "127.0.0.1");
    onTestFinished(() => void listener.close());
    await once(listener, "listening");
    expect(
      await run(`import socket\nsocket.create_connection(("127.0.0.1", ${listener.address().port}))`),
    ).toMatchObject({ verdict: "runtime_error" });
    expect(connected).not.toHaveBeenCalled();
    expect(await run("import os, socket\nr, w = os.pipe()\nos.write(w, b'hi')\nprint(os.read(r, 2))")).toMatchObject({
      stdout: "b'hi'\n",
    });
  });

  test("hides the host's files from the program and from its compiler", async () => {
    const marks = join(folder, "marks.txt");
    writeFileSync(marks, "class_marks", { mode: 0o644 });
    expect((await run(`print(open("${marks}").read())`)).stderr).toContain("FileNotFoundError");
    const compiled = await run(`#include "${marks}"\nint main() {}`, "c");
    expect(compiled).toMatchObject({ verdict: "compile_error", finding: { cause: "unknown_library" } });
  });

  test("hides the host's environment, and runs as a user with no privileges", async () => {
    vi.stubEnv("QIFA_TEST_CANARY", "canary");
    const { stdout } = await run("import os\nprint(os.environ, open('/proc/self/status').read())");
    expect(stdout).not.toContain("canary");
    expect(stdout).toMatch(/Uid:(\t[1-9]\d*){4}\nGid:(\t[1-9]\d*){4}\n/);
    expect(stdout).toMatch(/CapPrm:\t0+\nCapEff:\t0+\n[\s\S]*NoNewPrivs:\t1/);
  });

  test("hides a run's files from one beside it and one after it, and lets none change what they share", async () => {
    const look =
      "import os\nprint(os.path.exists('note'), any(os.access(path, os.W_OK) for path in ('/', '/shelf', '/qifa', '/usr/lib')))";
    await inCell(async (cell) => {
      await step(cell, "open('note', 'w')");
      expect((await step(cell, look)).stdout.toString()).toBe("True False\n");
      expect((await run(look)).stdout).toBe("False False\n");
    });
    expect((await run(look)).stdout).toBe("False False\n");
  });

  test("leaves no process behind", async () => {
    const name = randomUUID();
    const source = `import subprocess\nsubprocess.Popen(["sh", "-c", "sleep 60; : ${name}"], start_new_session=True)`;
    expect(await run(source)).toMatchObject({ verdict: "ok" });
    const commandOf = (pid) => {
      try {
        return readFileSync(`/proc/${pid}/cmdline`, "utf8");
      } catch {
        return "";
      }
    };
    expect(readdirSync("/proc").filter((pid) => commandOf(pid).includes(name))).toEqual([]);
  });

  test.for([
    ["c", '#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%d\\n", n * 2); }'],
    ["cpp", '#include <cstdio>\nint main() { int n; scanf("%d", &n); printf("%d\\n", n * 2); }'],
    [
      "java",
      "class A { public static void main(String[] a) { System.out.println(new java.util.Scanner(System.in).nextInt() * 2); } }",
    ],
  ])("compiles and runs %s", { timeout: 300_000 }, async ([language, source]) => {
    expect(await run(source, language, "21")).toMatchObject({ verdict: "ok", stdout: "42\n" });
  });
});

describe("the probe", () => {
  it("turns running off, and says why, when the back end does not start", async () => {
    const sandbox = new Sandbox(bubblewrap({ ...options, program: join(folder, "absent") }), 1);
    const job = vi.fn();
    await expect(sandbox.use(owner, "python", job)).rejects.toThrow(
      /Running code is off: bubblewrap did not start.*ENOENT/,
    );
    expect(job).not.toHaveBeenCalled();
  });

  it("names a limit that does not hold", async () => {
    const sandbox = new Sandbox(bubblewrap(options), 1);
    onTestFinished(() => sandbox.stop());
    const broken = await sandbox.use(owner, "python", ({ cell }) =>
      probe({ run: (step) => cell.run({ ...step, limits: { ...step.limits, outputBytes: 2 ** 30 } }) }),
    );
    expect(broken).toBe("output is capped");
  });
});

it.skipIf(!hasDocker)("sweeps away a container that has outlived its expiry, and no other", async () => {
  const expiring = (at) =>
    engine.createContainer({
      Image: settings.QIFA_SANDBOX_IMAGE,
      Cmd: ["true"],
      Labels: { [EXPIRY_LABEL]: String(at) },
    });
  const [leftover, young] = [await expiring(Date.now() - 1), await expiring(Date.now() + 600_000)];
  onTestFinished(() => young.remove());
  await sweepContainers(engine);
  await expect(leftover.inspect()).rejects.toThrow(/no such container/i);
  await expect(young.inspect()).resolves.toMatchObject({ Id: young.id });
});
