import { createHash } from "node:crypto";
import type { Item } from "../sandbox/shelf.ts";
import type { Toolchain } from "../sandbox/toolchain.ts";
import type { BuildOptions } from "./program.ts";

export type Dialect = "c" | "cpp";
type Flavour = BuildOptions["flavour"];

export const COMPILER = { c: "gcc", cpp: "g++" };

// As older compilers, and so most textbooks, allow.
const LENIENT_C = ["implicit-function-declaration", "implicit-int", "int-conversion", "incompatible-pointer-types"];
const STANDARD = {
  c: ["-std=gnu17", ...LENIENT_C.map((warning) => `-Wno-error=${warning}`)],
  cpp: ["-std=gnu++17", "-D_GLIBCXX_ASSERTIONS"],
};

const UNDEFINED = "bounds,integer-divide-by-zero,return";
const TRAPS = [`-fsanitize=${UNDEFINED}`, "-fsanitize-undefined-trap-on-error"];
const SANITISERS = [`-fsanitize=address,null,${UNDEFINED}`, "-fno-sanitize-recover=all"];

/** Warnings that in a beginner's program nearly always mark a fault. */
export const WARNINGS = [
  ...["-Wformat", "-Wuninitialized", "-Wparentheses", "-Wempty-body", "-Wmisleading-indentation", "-Wunused-value"],
  ...["-Wbool-compare", "-Waddress", "-Wsequence-point", "-Wtautological-compare", "-Wreturn-type"],
];

export function compileOptions(dialect: Dialect, flavour: Flavour, { gccMajor }: Toolchain): string[] {
  return [
    ...STANDARD[dialect],
    ...["-g1", "-pipe", "-fno-pie"],
    // A variable that was never set then holds the same conspicuous value on every run.
    ...(gccMajor >= 12 ? ["-ftrivial-auto-var-init=pattern"] : []),
    ...(flavour === "checked" ? SANITISERS : TRAPS),
  ];
}

export function linkOptions(flavour: Flavour, { hasGold }: Toolchain): string[] {
  const traced = ["--coverage", "-Wl,--wrap=_ZNSt8ios_base15sync_with_stdioEb"];
  return ["-no-pie", "-lm", ...(hasGold ? ["-fuse-ld=gold"] : []), ...(flavour === "traced" ? traced : [])];
}

export function runtimeObjects(dialect: Dialect, { fingerprint }: Toolchain): Item {
  const compile = `${COMPILER[dialect]} -O1 -fno-pie -w -c /qifa/runtime.c`;
  return {
    name: `${fingerprint}-${dialect}`,
    script: `${compile} -o "$1/plain.o" && ${compile} -DQIFA_TRACED -o "$1/traced.o"`,
  };
}

const STANDARD_HEADERS = new Set(
  `bits/stdc++.h algorithm array bitset cassert cctype cfloat climits cmath cstdint cstdio cstdlib cstring ctime deque
  fstream functional iomanip iostream iterator limits list map memory numeric queue random set sstream stack stdexcept
  string tuple unordered_map unordered_set utility vector ctype.h limits.h math.h stdio.h stdlib.h string.h time.h`.split(
    /\s+/,
  ),
);

/** The standard headers that open a program. Precompiling exactly these leaves its meaning as it was. */
export function leadingHeaders(code: string): string[] {
  const headers = new Set<string>();
  for (const line of code.split("\n").filter((text) => text.trim())) {
    const header = /^\s*#\s*include\s*<([^>]+)>\s*$/.exec(line)?.[1];
    if (!header || !STANDARD_HEADERS.has(header)) break;
    headers.add(header);
  }
  return headers.has("bits/stdc++.h") ? ["bits/stdc++.h"] : [...headers].sort();
}

export function precompiled(headers: string[], flavour: Flavour, toolchain: Toolchain): Item {
  const includes = headers.map((header) => `#include <${header}>\n`).join("");
  const compile = `g++ ${compileOptions("cpp", flavour, toolchain).join(" ")} -x c++-header headers.h`;
  const key = createHash("sha256")
    .update(includes + compile)
    .digest("hex")
    .slice(0, 12);
  return {
    name: `${toolchain.fingerprint}-headers-${key}`,
    script: `echo '${includes}' >headers.h && ${compile} -o "$1/part" && mv "$1/part" "$1/headers.h.gch"`,
  };
}
