import { Button, Modal, Stack } from "@mantine/core";
import { useState } from "react";
import { hasCode } from "#contracts";
import { getPassage, sourcesCard } from "#contracts/knowledge";
import { useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Empty, Loaded } from "../../ui/states.tsx";
import type { CardProps } from "../chat/extension.ts";
import { messages } from "./messages.ts";
import { PassageView, Place } from "./passage.tsx";

function Opened({ id }: { id: string }) {
  const t = useMessages(messages);
  const query = useOperation(getPassage, { id }, { staleTime: 0 });
  if (hasCode(query.error, "not_found")) return <Empty>{t.withdrawn}</Empty>;
  return <Loaded query={query}>{(passage) => <PassageView passage={passage} />}</Loaded>;
}

export default function SourcesCard({ data }: CardProps) {
  const t = useMessages(messages);
  const [opened, open] = useState<string>();
  return (
    <Stack role="group" aria-label={t.sources} gap={6} align="flex-start">
      {sourcesCard.parse(data).map((source, at) => (
        <Button
          key={source.id}
          variant="default"
          size="sm"
          fw={400}
          maw="100%"
          h="auto"
          mih={44}
          styles={{ label: { whiteSpace: "normal", textAlign: "left", lineHeight: 1.4 } }}
          leftSection={<b>[{at + 1}]</b>}
          onClick={() => open(source.id)}
        >
          <Place {...source} />
        </Button>
      ))}
      <Modal opened={opened !== undefined} onClose={() => open(undefined)} title={<b>{t.sources}</b>} size="lg">
        {opened && <Opened id={opened} />}
      </Modal>
    </Stack>
  );
}
