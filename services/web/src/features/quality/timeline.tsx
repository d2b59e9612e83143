import { Button, Code, Group, Modal, Timeline as Steps, Text } from "@mantine/core";
import { ListTree } from "lucide-react";
import { useState } from "react";
import { getTimeline, type Timeline } from "#contracts/workings";
import { useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Markdown } from "../../markdown/markdown.tsx";
import { Loaded } from "../../ui/states.tsx";
import { useTerm } from "../reports/terms.ts";
import { messages } from "./messages.ts";
import { PromptMessages, WRAPPED } from "./prompt-messages.tsx";

interface ReplyKey {
  conversationId: string;
  messageId: string;
}

export function TimelineButton(key: ReplyKey) {
  const t = useMessages(messages);
  const [isOpen, setOpen] = useState(false);
  // Each read is logged, so there is none until it is asked for.
  const query = useOperation(getTimeline, isOpen ? key : null);
  return (
    <>
      <Button variant="subtle" size="sm" leftSection={<ListTree size={16} />} onClick={() => setOpen(true)}>
        {t.timeline}
      </Button>
      {isOpen && (
        <Modal opened size="xl" title={<b>{t.timeline}</b>} onClose={() => setOpen(false)}>
          <Loaded query={query}>{(timeline) => <Workings {...timeline} />}</Loaded>
        </Modal>
      )}
    </>
  );
}

const Note = ({ parts }: { parts: (string | undefined)[] }) => (
  <Text size="sm" c="dimmed">
    {parts.filter(Boolean).join(" · ")}
  </Text>
);

function Workings({ turn: { message, screening, reply }, workings, waited }: Timeline) {
  const t = useMessages(messages);
  const { prompt, overrides = [], outcome, rejections = [], usage, timings } = workings;
  const term = useTerm();
  const onServer = (ms?: number) => (ms === undefined ? undefined : t.onServer(ms));
  return (
    <Steps active={5} bulletSize={14} lineWidth={2}>
      <Steps.Item title={t.steps.message}>
        <Markdown literal>{message.text}</Markdown>
      </Steps.Item>
      <Steps.Item title={t.steps.screening}>
        <Note parts={screening ? [t.level[screening.level], t.screenedBy(screening.byModel)] : []} />
      </Steps.Item>
      <Steps.Item title={t.steps.plan}>
        <Note parts={[reply.move && term("move", reply.move), onServer(timings?.plannedMs)]} />
        <Group gap={4} mt={4}>
          {Object.entries(reply.observation ?? {}).map(([name, value]) => (
            <Code key={name} style={WRAPPED}>{`${name}: ${JSON.stringify(value)}`}</Code>
          ))}
        </Group>
      </Steps.Item>
      <Steps.Item title={t.steps.prompt}>
        {prompt ? (
          <details>
            <summary>{[workings.promptVersion, ...overrides].join(" · ")}</summary>
            <PromptMessages prompt={prompt} />
          </details>
        ) : (
          <Note parts={[t.noModel]} />
        )}
      </Steps.Item>
      {outcome && (
        <Steps.Item title={t.steps.guards} color={outcome === "written" ? undefined : "red"}>
          <Note parts={[t.outcome[outcome], onServer(timings?.firstSentenceMs)]} />
          {rejections.map(({ text, objection }, place) => (
            <Text key={place} style={WRAPPED}>
              <del>{text}</del> <Code>{objection}</Code>
            </Text>
          ))}
        </Steps.Item>
      )}
      <Steps.Item title={t.steps.reply}>
        <Markdown>{reply.text}</Markdown>
        <Note
          parts={[
            t.source[reply.source],
            reply.model,
            usage && `${usage.estimated ? "≈ " : ""}${t.tokens(usage.promptTokens, usage.completionTokens)}`,
          ]}
        />
        <Note
          parts={
            waited ? [t.waited(waited.firstTextMs, waited.finishedMs)] : [t.notTimed, onServer(timings?.finishedMs)]
          }
        />
      </Steps.Item>
    </Steps>
  );
}
