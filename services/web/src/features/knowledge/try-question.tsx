import { Button, Group, Text, TextInput } from "@mantine/core";
import { type FormEvent, useState } from "react";
import { search } from "#contracts/knowledge";
import { useAction } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Section } from "../../ui/page.tsx";
import { Failure } from "../../ui/states.tsx";
import { messages } from "./messages.ts";
import { PassageView } from "./passage.tsx";

export function TryQuestion() {
  const t = useMessages(messages);
  const [query, setQuery] = useState("");
  const { mutate, data, error, isPending } = useAction(search, { refreshes: [] });
  function submit(event: FormEvent) {
    event.preventDefault();
    mutate({ query, limit: 3 });
  }
  return (
    <Section title={t.tryIt}>
      <form onSubmit={submit}>
        <Group gap="xs" wrap="nowrap">
          <TextInput
            flex={1}
            aria-label={t.question}
            required
            value={query}
            onChange={({ target }) => setQuery(target.value)}
          />
          <Button type="submit" variant="default" loading={isPending}>
            {t.search}
          </Button>
        </Group>
      </form>
      <Failure error={error} />
      <Text role="status">{data && (data.covered ? t.covered : t.notCovered)}</Text>
      {data?.passages.map((passage) => passage.answers && <PassageView key={passage.id} passage={passage} />)}
    </Section>
  );
}
