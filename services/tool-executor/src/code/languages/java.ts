import type { Item } from "../sandbox/shelf.ts";
import type { Toolchain } from "../sandbox/toolchain.ts";
import { mask } from "../source/mask.ts";
import { causeOf, JAVA_COMPILE, JAVA_RUNTIME } from "./causes.ts";
import { reported, toExecution, toLines, unbuilt } from "./execution.ts";
import type { BuildOptions, Finding, Language, Program, Workbench } from "./program.ts";

// The heap leaves room, within the run's memory, for the JVM itself.
const JVM = [
  ...["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xms32m", "-Xmx400m", "-Xss16m"],
  ...["-Xlog:disable", "-Dfile.encoding=UTF-8"],
];

const harness = ({ fingerprint }: Toolchain): Item => ({
  name: `${fingerprint}-java`,
  script: `sh /qifa/java/shelve.sh "$1" ${JVM.join(" ")}`,
});

export async function javaCompiler({ shelf, toolchain }: Omit<Workbench, "cell">): Promise<string[]> {
  const folder = await shelf.need(harness(toolchain));
  return ["java", ...JVM, `-XX:SharedArchiveFile=${folder}/compiler.jsa`, "-cp", `${folder}/qifa.jar`, "qifa.Compiler"];
}

/** Adds a method that makes the calls to the class that defines the first of them, where private members are in reach. */
function withCalls(source: string, calls: string[]): string {
  const code = mask(source, "java");
  const called = new RegExp(`[\\w>\\]]\\s+${/(\w+)\s*\(/.exec(calls[0] ?? "")?.[1]}\\s*\\([^()]*\\)[\\w\\s,]*\\{`);
  const before = code.slice(0, called.exec(code)?.index);
  const header = [...before.matchAll(/^(?:\w+ +)*class\s+\w+[^{]*\{/gm)].at(-1) ?? /\bclass\s+\w+[^{]*\{/.exec(code);
  if (!header) return source;
  const at = header.index + header[0].length;
  const cases = calls.map((call, index) => `case ${index}: return ${call.replaceAll("\n", " ")};`).join(" ");
  const method = `Object qifaCall(int qifa) throws Exception { switch (qifa) { ${cases} } return null; }`;
  return source.slice(0, at) + method + source.slice(at);
}

function compileFinding(stderr: string): Finding {
  const [, line, message] = /^Main\.java:(\d+): error: (.*)/m.exec(stderr) ?? [];
  if (!message) return { cause: stderr ? "syntax" : "missing_main", lines: [] };
  return { cause: causeOf(JAVA_COMPILE, message) ?? "syntax", lines: toLines(line), message };
}

function runtimeCause(message: string, stderr: string): Finding["cause"] {
  if (/NoSuchElement/.test(message) && stderr.includes("java.util.Scanner")) return "missing_input";
  if (/NumberFormat.*null|NullPointer.*readLine/.test(message)) return "missing_input";
  return causeOf(JAVA_RUNTIME, message) ?? "exception";
}

async function buildTogether(bench: Workbench, sources: string[], { flavour, calls = [] }: BuildOptions) {
  const folder = await bench.shelf.need(harness(bench.toolchain));
  const jobs = sources.map(
    (source, index) => `${flavour}${index}\0${flavour}\0${calls.length ? withCalls(source, calls) : source}\0`,
  );
  const compiled = await bench.cell.run({ argv: await javaCompiler(bench), stdin: jobs.join("") });

  return sources.map((_, index): Program => {
    const classes = `${flavour}${index}`;
    const [mainClass, callClass] = reported(compiled.stdout.toString(), classes)[0]?.split(" ") ?? [];
    if (!mainClass || !callClass || (mainClass === "-" && calls.length === 0)) return unbuilt(compiled, compileFinding);
    const launcher = [`-XX:SharedArchiveFile=${folder}/launcher.jsa`, "-cp", `${folder}/qifa.jar:${classes}`];
    return {
      compileMs: compiled.wallMs,
      warnings: [],
      async run({ stdin, call, limits }) {
        const entry = call ? [callClass, String(calls.indexOf(call))] : [mainClass];
        const argv = ["java", ...JVM, ...launcher, "qifa.Launcher", flavour, ...entry];
        const result = await bench.cell.run({ argv, stdin, limits });
        const [message] = reported(result.report, "error");
        return toExecution(result, (stderr) =>
          message ? { cause: runtimeCause(message, stderr), message } : undefined,
        );
      },
    };
  });
}

export const java: Language = {
  staples: (toolchain) => [harness(toolchain)],
  buildTogether,
  build: async (bench, source, options) => (await buildTogether(bench, [source], options))[0] as Program,
};
