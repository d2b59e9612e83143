import { Anchor, Button } from "@mantine/core";
import { Link } from "react-router";
import { listStuck, noteHelped } from "#contracts/insight";
import { useAction, useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Section } from "../../ui/page.tsx";
import { Failure } from "../../ui/states.tsx";
import { ActivityRow } from "./activity.tsx";
import { messages } from "./messages.ts";

export default function StuckPanel() {
  const t = useMessages(messages);
  const { data, error } = useOperation(listStuck, {}, { refetchInterval: 10_000 });
  const helping = useAction(noteHelped, { refreshes: [listStuck] });
  if (!data?.items.length) return <Failure error={error} />;
  return (
    <Section title={t.stuck}>
      <Failure error={error ?? helping.error} />
      {data.items.map(({ id: pupilId, name, className, problemId, activity }) => (
        <ActivityRow
          key={`${pupilId} ${problemId}`}
          activity={activity}
          who={
            <Anchor component={Link} to={`/pupils/${pupilId}`} fw={600}>
              {name} · {className}
            </Anchor>
          }
          action={
            <Button variant="default" onClick={() => helping.mutate({ pupilId, problemId })}>
              {t.helped}
            </Button>
          }
        />
      ))}
    </Section>
  );
}
