import { z } from "zod";
import { signedIn } from "./caller.ts";
import { operation } from "./operation.ts";
import { id, nothing } from "./shapes.ts";

export const MAX_SOURCE_BYTES = 256 * 1024;
export const MAX_STDIN_BYTES = 1024 * 1024;
const MAX_TESTS = 200;
// JSON may spend six bytes on one.
const MAX_BODY_BYTES = 8 * 1024 * 1024;
// A whole class may be ahead in the queue.
const QUEUED_TIMEOUT_MS = 600_000;

export const codeLanguage = z.enum(["python", "c", "cpp", "java"]);
export type CodeLanguage = z.infer<typeof codeLanguage>;

export const verdict = z.enum(["ok", "compile_error", "runtime_error", "time_limit", "memory_limit", "output_limit"]);
export type Verdict = z.infer<typeof verdict>;

export const cause = z.enum([
  "syntax",
  "chinese_punctuation",
  "missing_semicolon",
  "missing_colon",
  "unbalanced_brackets",
  "unclosed_string",
  "indentation",
  "assignment_as_comparison",
  "unknown_name",
  "unknown_member",
  "unknown_library",
  "declared_twice",
  "wrong_type",
  "wrong_arguments",
  "missing_return",
  "missing_main",
  "uninitialised",
  "division_by_zero",
  "index_out_of_range",
  "missing_key",
  "null_value",
  "invalid_memory",
  "missing_input",
  "unreadable_input",
  "bad_format",
  "endless_recursion",
  "failed_assertion",
  "not_allowed",
  "exit_code",
  "exception",
  "too_slow",
  "too_much_memory",
  "too_much_output",
]);
export type Cause = z.infer<typeof cause>;

/** Why a program did not compile or finish. */
export const fault = z.object({
  cause,
  line: z.int().optional(),
  /** The cause in a pupil's words and the caller's language. It never says how to mend it. */
  explanation: z.string(),
  /** The compiler's or runtime's own line. It may suggest the fix, and is left out for a hidden test. */
  message: z.string().optional(),
});
export type Fault = z.infer<typeof fault>;

const hidden = z.boolean().default(false);

export const codeTest = z.union([
  z.object({ stdin: z.string().default(""), stdout: z.string(), hidden }),
  /** `call` is an expression in the program's language, such as `is_prime(7)`; `returns` is its value, as text. */
  z.object({ call: z.string().min(1).max(10_000), returns: z.string(), hidden }),
]);
export type CodeTest = z.infer<typeof codeTest>;

export const difference = z.object({
  kind: z.enum([
    "no_output",
    "extra_text",
    "missing_text",
    "spacing",
    "letter_case",
    "punctuation",
    "number_format",
    "order",
    "wrong_value",
    "wrong_text",
  ]),
  /** The first line of output that differs, and that line on each side. */
  outputLine: z.int(),
  expected: z.string(),
  actual: z.string(),
  explanation: z.string(),
});
export type Difference = z.infer<typeof difference>;

export const testResult = z.object({
  /** The test's place in the request. */
  index: z.int(),
  hidden: z.boolean(),
  /** `not_run` follows a time-out, which would otherwise be waited for once per test. */
  outcome: z.enum(["passed", "wrong_output", "not_run", ...verdict.exclude(["ok"]).options]),
  cpuMs: z.number(),
  fault: fault.optional(),
  /** Only for a visible test. For a call, `input` is the call and `actual` its value. Long texts are cut. */
  shown: z
    .object({
      input: z.string(),
      expected: z.string(),
      actual: z.string(),
      stderr: z.string(),
      difference: difference.optional(),
    })
    .optional(),
});
export type TestResult = z.infer<typeof testResult>;

export const suspect = z.object({
  line: z.int(),
  /** The strongest evidence against the line. */
  reason: z.enum([
    "fault",
    "prints_difference",
    "decides_branch",
    "feeds_value",
    "warning",
    "change_helps",
    "coverage",
  ]),
  /** The lines of the loop, branch or function around it, for a hint that names only a region. */
  region: z.object({ from: z.int(), to: z.int() }),
});
export type Suspect = z.infer<typeof suspect>;

const program = {
  language: codeLanguage,
  source: z.string().regex(/\S/, "must not be empty"),
  /** Whose place in the queue a service's request takes. Ignored from a signed-in caller. */
  pupilId: id.optional(),
};
const tests = z.array(codeTest).max(MAX_TESTS);

export const testReport = z.object({ passed: z.boolean(), passedCount: z.int(), results: z.array(testResult) });
export type TestReport = z.infer<typeof testReport>;

export const diagnosis = testReport.extend({
  /** With no tests the program is run once, on `stdin`, and `passed` says that it finished. */
  run: z.object({ verdict, stdout: z.string(), stderr: z.string() }).optional(),
  /** The compile error, or else the first crash or limit. */
  fault: fault.optional(),
  /** Absent when only hidden tests fail. */
  firstFailing: testResult.optional(),
  /** Likeliest first. */
  suspects: z.array(suspect),
});
export type Diagnosis = z.infer<typeof diagnosis>;

export const runCode = operation({
  owner: "tool-executor",
  name: "run-code",
  summary: "Compile and run a program in the sandbox. Source may be 256 KB, stdin 1 MB",
  roles: [...signedIn, "service"],
  route: { method: "POST", path: "/api/runs", maxBodyBytes: MAX_BODY_BYTES },
  timeoutMs: QUEUED_TIMEOUT_MS,
  input: z.object({ ...program, stdin: z.string().default("") }),
  output: z.object({
    verdict,
    stdout: z.string(),
    stderr: z.string(),
    line: z.int().optional(),
    fault: fault.optional(),
    cpuMs: z.number(),
    /** Safety's words for the pupil, when the program or its input shows a risk. */
    support: z.string().optional(),
  }),
});

export const testCode = operation({
  owner: "tool-executor",
  name: "test-code",
  summary: "Run a program against visible and hidden tests. The result is safe to show to its author",
  roles: ["service"],
  timeoutMs: QUEUED_TIMEOUT_MS,
  input: z.object({ ...program, tests }),
  output: testReport,
});

export const diagnoseCode = operation({
  owner: "tool-executor",
  name: "diagnose-code",
  summary: "Run a program, against tests if there are any, and say where and why it goes wrong",
  roles: ["service"],
  timeoutMs: QUEUED_TIMEOUT_MS,
  input: z.object({ ...program, tests: tests.default([]), stdin: z.string().default("") }),
  output: diagnosis,
});

export const checkCode = operation({
  owner: "tool-executor",
  name: "check-code",
  summary: "Diagnose a program as the tutor does, storing nothing",
  roles: ["teacher", "admin", "researcher"],
  route: { method: "POST", path: "/api/checks/code", maxBodyBytes: MAX_BODY_BYTES },
  timeoutMs: QUEUED_TIMEOUT_MS,
  input: z.object({ ...program, tests }),
  output: diagnosis.extend({ suspectLines: z.array(z.int()) }),
});

export const sandboxStatus = operation({
  owner: "tool-executor",
  name: "sandbox-status",
  summary: "Say which languages can be run, or why running code is off",
  roles: [...signedIn, "operator", "service"],
  route: { method: "GET", path: "/api/sandbox" },
  timeoutMs: 60_000,
  input: nothing,
  output: z.object({
    backEnd: z.enum(["bubblewrap", "docker"]),
    languages: z.array(codeLanguage),
    offBecause: z.string().optional(),
  }),
});
