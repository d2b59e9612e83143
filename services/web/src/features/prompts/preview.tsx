import { Paper, Text, Textarea } from "@mantine/core";
import { useState } from "react";
import { runTrial } from "#contracts/cases";
import type { PromptKey } from "#contracts/prompts";
import { useAction } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Markdown } from "../../markdown/markdown.tsx";
import { Form } from "../../ui/form.tsx";
import { Section } from "../../ui/page.tsx";
import { useMode } from "../chat/extension.ts";
import { PromptMessages } from "../quality/prompt-messages.tsx";
import { messages } from "./messages.ts";

/** One real turn with the version, so that what is shown is what a model would be given. */
export function Preview({ prompt: { mode, language }, versionId }: { prompt: PromptKey; versionId: string }) {
  const t = useMessages(messages);
  const [text, setText] = useState(useMode(mode)?.starters?.[language][0] ?? "");
  const trial = useAction(runTrial, { refreshes: [] });
  const exchange = trial.data?.exchanges[0];
  const isOtherLanguage = language === "en" && /\p{Script=Han}/u.test(text);
  return (
    <Section title={t.preview}>
      <Form
        label={t.tryIt}
        action={trial}
        note={isOtherLanguage && t.otherLanguage}
        onSubmit={() => trial.mutate({ mode, say: [text], promptVersionId: versionId })}
      >
        <Textarea autosize required label={t.sample} value={text} onChange={({ target }) => setText(target.value)} />
      </Form>
      {exchange && (
        <>
          {exchange.prompt ? <PromptMessages prompt={exchange.prompt} /> : <Text c="dimmed">{t.noPrompt}</Text>}
          <Paper withBorder p="md">
            <Markdown>{exchange.reply}</Markdown>
          </Paper>
        </>
      )}
    </Section>
  );
}
