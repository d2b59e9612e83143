import { Button, Card, Checkbox, Table, TextInput } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { useState } from "react";
import { useNavigate } from "react-router";
import { promote, proposePromotion } from "#contracts/people";
import { useAction, useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Confirm } from "../../ui/confirm.tsx";
import { Page } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { messages } from "./messages.ts";

export default function PromotionPage() {
  const t = useMessages(messages);
  const navigate = useNavigate();
  const proposal = useOperation(proposePromotion, {});
  const [edits, setEdits] = useState<Record<string, { to: string | null }>>({});
  const [isConfirming, confirming] = useDisclosure();
  const action = useAction(promote, { onSuccess: () => navigate("/school/classes") });
  const classes = proposal.data?.classes.map((proposed) => ({ ...proposed, ...edits[proposed.id] }));
  const edit = (id: string, to: string | null) => setEdits({ ...edits, [id]: { to } });

  return (
    <Page
      title={t.promote}
      description={t.promoteHelp}
      actions={
        <Button disabled={!classes?.length} onClick={confirming.open}>
          {t.promoteAll}
        </Button>
      }
    >
      <Loaded query={{ ...proposal, data: classes }} empty={t.noClasses}>
        {(rows) => (
          <Card maw={640}>
            <Table
              verticalSpacing="xs"
              data={{
                head: [t.thisYear, t.nextYear, t.leaves],
                body: rows.map(({ id, from, to }) => [
                  from,
                  <TextInput
                    key="to"
                    aria-label={`${from} ${t.nextYear}`}
                    disabled={to === null}
                    value={to ?? ""}
                    onChange={(event) => edit(id, event.target.value)}
                  />,
                  <Checkbox
                    key="leaves"
                    aria-label={`${from} ${t.leaves}`}
                    checked={to === null}
                    onChange={() => edit(id, to === null ? from : null)}
                  />,
                ]),
              }}
            />
          </Card>
        )}
      </Loaded>
      <Confirm
        opened={isConfirming}
        title={t.promoteAll}
        label={t.promote}
        action={action}
        onConfirm={() => classes && action.mutate({ classes })}
        onClose={confirming.close}
      >
        {t.promoteWarning(classes?.filter(({ to }) => to === null).length ?? 0)}
      </Confirm>
    </Page>
  );
}
