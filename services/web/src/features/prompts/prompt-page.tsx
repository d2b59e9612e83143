import { Alert, SimpleGrid, Stack, Text, Textarea } from "@mantine/core";
import { useState } from "react";
import { Navigate, useParams } from "react-router";
import type { OutputOf } from "#contracts";
import { getPrompt, MAX_PROMPT_LENGTH, type PromptKey, promptKey, savePromptVersion } from "#contracts/prompts";
import { useAction, useOperation } from "../../api/hooks.ts";
import { useLanguage, useMessages } from "../../language/language.ts";
import { Form } from "../../ui/form.tsx";
import { Page } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { useMode } from "../chat/extension.ts";
import { History } from "./history.tsx";
import { messages } from "./messages.ts";
import { Preview } from "./preview.tsx";
import { Release } from "./release.tsx";

export default function PromptPage() {
  const { data: prompt } = promptKey.safeParse(useParams());
  const query = useOperation(getPrompt, prompt ?? null);
  if (!prompt) return <Navigate to="/prompts" replace />;
  return (
    <Loaded query={query}>
      {(stored) => <Editor key={Object.values(prompt).join()} prompt={prompt} stored={stored} />}
    </Loaded>
  );
}

function Editor({ prompt, stored }: { prompt: PromptKey; stored: OutputOf<typeof getPrompt> }) {
  const t = useMessages(messages);
  const language = useLanguage();
  const { shipped, variables, versions, publishedId } = stored;
  const [source, setSource] = useState(versions.find(({ id }) => id === publishedId)?.source ?? shipped);
  const save = useAction(savePromptVersion, { refreshes: [getPrompt] });
  const version = versions.find((saved) => saved.source === source);
  const unused = save.data?.source === source ? save.data.unused : [];
  const title = [
    useMode(prompt.mode)?.label[language] ?? prompt.mode,
    t.part[prompt.part],
    t.language[prompt.language],
  ];

  return (
    <Page title={title.join(" · ")} description={t.about}>
      <SimpleGrid cols={{ base: 1, lg: 2 }} spacing="xl">
        <Stack gap="xl">
          <Form
            label={t.save}
            action={save}
            disabled={version !== undefined || source === shipped}
            note={version && t.saved(version.number)}
            onSubmit={() => save.mutate({ ...prompt, source })}
          >
            <Textarea
              autosize
              minRows={10}
              spellCheck={false}
              maxLength={MAX_PROMPT_LENGTH}
              label={t.template}
              description={variables.length > 0 && t.values(variables.join(", "))}
              styles={{ input: { fontFamily: "var(--mantine-font-family-monospace)", fontSize: 14 } }}
              value={source}
              onChange={({ target }) => setSource(target.value)}
            />
            {unused.length > 0 && <Alert color="amber">{t.unused(unused.join(", "))}</Alert>}
          </Form>
          <History prompt={prompt} {...stored} onLoad={setSource} />
        </Stack>
        {version ? (
          <Stack key={version.id} gap="xl">
            <Preview prompt={prompt} versionId={version.id} />
            {version.id !== publishedId && <Release prompt={prompt} versionId={version.id} />}
          </Stack>
        ) : (
          <Text c="dimmed">{t.saveFirst}</Text>
        )}
      </SimpleGrid>
    </Page>
  );
}
