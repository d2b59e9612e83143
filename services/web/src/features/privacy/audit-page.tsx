import { Button, Card, Group, NativeSelect, SegmentedControl, Table } from "@mantine/core";
import { useState } from "react";
import { useSearchParams } from "react-router";
import { listAudit } from "#contracts/privacy";
import { useList } from "../../api/hooks.ts";
import { useLanguage, useMessages } from "../../language/language.ts";
import { Page } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";
import { actionNames } from "./actions.ts";
import { Erasures } from "./erasures.tsx";
import { messages } from "./messages.ts";

function Acts({ userId, onEveryone }: { userId?: string; onEveryone(): void }) {
  const t = useMessages(messages);
  const language = useLanguage();
  const [action, setAction] = useState("");
  const options = Object.entries(actionNames).map(([value, name]) => ({ value, label: name[language] }));
  return (
    <>
      <Group>
        <NativeSelect
          aria-label={t.what}
          data={[{ value: "", label: t.anyAction }, ...options]}
          value={action}
          onChange={(event) => setAction(event.target.value)}
        />
        {userId && (
          <Button variant="subtle" onClick={onEveryone}>
            {t.anyone}
          </Button>
        )}
      </Group>
      <Loaded query={useList(listAudit, { userId, action: action || undefined })} empty={t.noActs}>
        {(entries) => (
          <Card py="xs" px={{ base: 4, sm: "lg" }}>
            <Table
              data={{
                head: [t.when, t.who, t.what, t.whom],
                body: entries.map(({ at, actor, action, subject, count }) => [
                  <Time key="at" value={at} />,
                  actor?.name ?? t.actors[actor?.id ?? ""] ?? t.erased,
                  `${actionNames[action]?.[language] ?? action}${count === undefined ? "" : ` × ${count}`}`,
                  subject?.name,
                ]),
              }}
            />
          </Card>
        )}
      </Loaded>
    </>
  );
}

export default function AuditPage() {
  const t = useMessages(messages);
  const [search, setSearch] = useSearchParams();
  const shown = search.get("show") ?? "acts";
  const views = [
    { value: "acts", label: t.acts },
    { value: "erasures", label: t.erasures },
  ];
  return (
    <Page
      title={t.audit}
      description={t.auditHelp}
      actions={<SegmentedControl data={views} value={shown} onChange={(show) => setSearch({ show })} />}
    >
      {shown === "erasures" ? (
        <Erasures empty={t.noErasures} />
      ) : (
        <Acts userId={search.get("user") ?? undefined} onEveryone={() => setSearch({})} />
      )}
    </Page>
  );
}
