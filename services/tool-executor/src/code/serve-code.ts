import { QifaError } from "#contracts";
import * as code from "#contracts/code";
import type { Context, Kit } from "#service-kit";
import { diagnose } from "./judge/diagnose.ts";
import { faultOf } from "./judge/fault.ts";
import { reportOf } from "./judge/report.ts";
import { runOnce } from "./judge/run-once.ts";
import { inputOf, runTests } from "./judge/run-tests.ts";
import type { Workbench } from "./languages/program.ts";
import { screenRun } from "./screen-run.ts";
import type { SandboxSettings } from "./settings.ts";
import { tidy } from "./source/mask.ts";
import { Outline } from "./source/outline.ts";
import { startSandbox } from "./start-sandbox.ts";

interface Submission {
  language: code.CodeLanguage;
  source: string;
  stdin?: string;
  tests?: code.CodeTest[];
  pupilId?: string;
}

const TOO_LARGE = {
  source: { zh: "源代码不能超过 256 KB。", en: "The source may be at most 256 KB." },
  stdin: { zh: "输入（stdin）不能超过 1 MB。", en: "The input (stdin) may be at most 1 MB." },
};

function checkSizes({ source, stdin, tests = [] }: Submission, { language }: Context): void {
  if (Buffer.byteLength(source) > code.MAX_SOURCE_BYTES) throw new QifaError("too_large", TOO_LARGE.source[language]);
  const inputs = [stdin, ...tests.map((test) => inputOf(test).stdin)];
  if (inputs.some((text = "") => Buffer.byteLength(text) > code.MAX_STDIN_BYTES)) {
    throw new QifaError("too_large", TOO_LARGE.stdin[language]);
  }
}

export async function serveCode(kit: Kit<SandboxSettings>): Promise<void> {
  const sandbox = await startSandbox(kit);

  function inSandbox<Result>(
    submission: Submission,
    context: Context,
    job: (bench: Workbench, outline: Outline) => Promise<Result>,
  ) {
    checkSizes(submission, context);
    const { caller } = context;
    const { language, source, pupilId = "" } = submission;
    const owner = {
      school: ("school" in caller && caller.school) || "",
      user: caller.kind === "user" ? caller.userId : pupilId,
    };
    return sandbox.use(owner, language, (bench) => job(bench, new Outline(tidy(source, language), language)));
  }

  const diagnosisOf = (submission: Submission, context: Context) =>
    inSandbox(submission, context, (bench, outline) =>
      diagnose(bench, outline, {
        tests: submission.tests ?? [],
        stdin: submission.stdin ?? "",
        language: context.language,
      }),
    );

  kit.serve(code.runCode, async (input, context) => {
    const support = await screenRun(kit, input, context);
    return inSandbox(input, context, async (bench, outline) => {
      const execution = await runOnce(bench, outline, input.stdin);
      const { verdict, stdout, stderr, cpuMs } = execution;
      const fault = faultOf(execution, outline, context.language);
      const notice = verdict === "output_limit" ? `\n${fault?.explanation}\n` : "";
      return { verdict, stdout, stderr: stderr + notice, line: fault?.line, fault, cpuMs, support };
    });
  });

  kit.serve(code.testCode, (input, context) =>
    inSandbox(input, context, async (bench, outline) =>
      reportOf(await runTests(bench, outline, input.tests), outline, context.language),
    ),
  );

  kit.serve(code.diagnoseCode, diagnosisOf);

  kit.serve(code.checkCode, async (input, context) => {
    const diagnosis = await diagnosisOf(input, context);
    return { ...diagnosis, suspectLines: diagnosis.suspects.map(({ line }) => line) };
  });

  kit.serve(code.sandboxStatus, async () => {
    const { toolchain, offBecause } = await sandbox.condition(code.codeLanguage.options);
    return { backEnd: sandbox.backEnd.name, languages: toolchain?.languages ?? [], offBecause };
  });
}
