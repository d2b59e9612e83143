import { Alert, Button, Group, NativeSelect, Stack, Text, Textarea } from "@mantine/core";
import { getHotkeyHandler, useSessionStorage } from "@mantine/hooks";
import { ListChecks, MessageCircleQuestion, Play } from "lucide-react";
import { MAX_TEXT_LENGTH } from "#contracts";
import { type CodeLanguage, codeLanguage, runCode, sandboxStatus } from "#contracts/code";
import { type RunCard, testExercise } from "#contracts/code-tutoring";
import { useAction, useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Markdown } from "../../markdown/markdown.tsx";
import { Failure } from "../../ui/states.tsx";
import { useChat } from "../chat/extension.ts";
import { Editor } from "./editor.tsx";
import { messages } from "./messages.ts";
import { RunResult, TestResults } from "./results.tsx";

const NAMES: Record<CodeLanguage, string> = { python: "Python", c: "C", cpp: "C++", java: "Java" };

interface Work {
  language?: CodeLanguage;
  source?: string;
  stdin?: string;
}

function fenced(tag: string, text: string): string {
  const fence = text.includes("```") ? "~~~~" : "```";
  return `${fence}${tag}\n${text.trimEnd()}\n${fence}`;
}

/** The editor beside the chat. Until the pupil types in it, it shows the program that the tutor last ran. */
export default function Workbench() {
  const t = useMessages(messages);
  const { conversation, exercise, messages: said, isOwn, isReplying, send } = useChat();
  const [work, setWork] = useSessionStorage<Work>({
    key: `qifa.code.${conversation.id}`,
    defaultValue: {},
    getInitialValueInEffect: false,
  });
  const change = (changed: Work) => setWork((before) => ({ ...before, ...changed }));
  const sandbox = useOperation(sandboxStatus, {}).data;
  const run = useAction(runCode, { refreshes: [] });
  const test = useAction(testExercise, { refreshes: [] });

  const told = said.flatMap(({ cards = [] }) => cards).findLast(({ kind }) => kind === "code-run")?.data as
    | RunCard
    | undefined;
  const example = exercise?.tests?.find((one) => "stdin" in one)?.stdin;
  const { source = told?.source ?? "", stdin = example ?? "" } = work;
  const language = exercise?.language ?? work.language ?? told?.language ?? "python";
  const isOff = sandbox !== undefined && !sandbox.languages.includes(language);
  const support = run.data?.support ?? test.data?.support;
  const isBlank = source.trim() === "";
  const wasSent = said.some(({ text }) => !isBlank && text.includes(source.trim()));
  const question = [
    t.question,
    fenced(language, source),
    ...(stdin.trim() && !exercise ? [fenced("stdin", stdin)] : []),
  ].join("\n");

  // A mark belongs to the text that was run, and goes as soon as that is edited.
  const faultLine =
    (run.variables?.source === source ? run.data?.line : undefined) ??
    (test.variables?.source === source ? test.data?.results.find(({ fault }) => fault?.line)?.fault?.line : undefined);
  const isTold = told?.source === source.trimEnd();
  const marked = (isTold ? told.marked : undefined) ?? (faultLine ? { from: faultLine, to: faultLine } : undefined);

  function start() {
    if (isBlank || isOff || run.isPending) return;
    test.reset();
    run.mutate({ language, source, stdin });
  }

  function check(id: string) {
    run.reset();
    test.mutate({ id, source });
  }

  return (
    <Stack gap="sm" onKeyDown={getHotkeyHandler([["mod+Enter", start]])}>
      <Group justify="space-between" gap="xs">
        <NativeSelect
          aria-label={t.language}
          value={language}
          data={(exercise?.language ? [exercise.language] : codeLanguage.options).map((value) => ({
            value,
            label: NAMES[value],
          }))}
          onChange={({ currentTarget }) => change({ language: codeLanguage.parse(currentTarget.value) })}
        />
        {told && !isTold && (wasSent || isBlank) ? (
          <Button variant="subtle" onClick={() => change({ source: told.source, language: told.language })}>
            {t.useSent}
          </Button>
        ) : (
          <Text size="xs" c="dimmed" visibleFrom="md">
            {t.keys}
          </Text>
        )}
      </Group>
      <Editor {...{ language, source, marked }} readOnly={!isOwn} onChange={(text) => change({ source: text })} />
      <Textarea
        label={t.stdin}
        placeholder={t.stdinHint}
        value={stdin}
        onChange={({ currentTarget }) => change({ stdin: currentTarget.value })}
        autosize
        maxRows={6}
        spellCheck={false}
        styles={{ input: { fontFamily: "var(--mantine-font-family-monospace)" } }}
      />
      <Group gap="xs">
        <Button leftSection={<Play size={18} />} disabled={isBlank || isOff} loading={run.isPending} onClick={start}>
          {t.run}
        </Button>
        {exercise && (
          <Button
            variant="default"
            leftSection={<ListChecks size={18} />}
            disabled={isBlank || isOff}
            loading={test.isPending}
            onClick={() => check(exercise.id)}
          >
            {t.test}
          </Button>
        )}
        {isOwn && (
          <Button
            variant="light"
            ml="auto"
            leftSection={<MessageCircleQuestion size={18} />}
            disabled={isBlank || isReplying || question.length > MAX_TEXT_LENGTH}
            onClick={() => send(question)}
          >
            {t.ask}
          </Button>
        )}
      </Group>
      {isOff && <Alert color="gray">{t.off}</Alert>}
      {question.length > MAX_TEXT_LENGTH && <Alert color="gray">{t.tooLong}</Alert>}
      <Failure error={run.error ?? test.error} />
      <div role="status">
        {support && (
          <Alert color="blue" mb="sm">
            <Markdown>{support}</Markdown>
          </Alert>
        )}
        {run.data && <RunResult run={run.data} />}
        {test.data && <TestResults report={test.data} />}
      </div>
    </Stack>
  );
}
