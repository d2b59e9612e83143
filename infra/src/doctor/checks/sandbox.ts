import { codeLanguage, sandboxStatus } from "#contracts/code";
import { about, type Check } from "../check.ts";

const { ok, skipped, warning, failure } = about("sandbox");

export const checkSandbox: Check = async ({ bus }) => {
  const status = await (await bus())?.call(sandboxStatus, {}).catch(() => undefined);
  if (!status) return [skipped("it is reached through tool-executor")];
  const { backEnd, languages, offBecause } = status;
  if (offBecause)
    return [failure(`Running code is off. ${offBecause}`, "docs/sandbox.md says what each back end needs.")];
  const missing = codeLanguage.options.filter((language) => !languages.includes(language));
  const detail = `${backEnd} runs ${languages.join(", ")}`;
  if (missing.length === 0) return [ok(detail)];
  return [
    warning(
      `${detail}, but not ${missing.join(", ")}`,
      "Wait for the first start to fetch the compilers, or install them.",
    ),
  ];
};
