import { Button, Card, Stack, Text } from "@mantine/core";
import { createQqCode, getQqLink, removeQqLink } from "#contracts/qq";
import { useAction, useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Page } from "../../ui/page.tsx";
import { Empty, Failure, Loaded } from "../../ui/states.tsx";
import { messages } from "./messages.ts";

export default function QqPage() {
  const t = useMessages(messages);
  const make = useAction(createQqCode);
  const unlink = useAction(removeQqLink, { onSuccess: make.reset });
  const query = useOperation(getQqLink, {}, { refetchInterval: make.data ? 3_000 : false });

  const linked = (account: string) => (
    <>
      <Text role="status">{t.linkedTo(account)}</Text>
      <Button variant="default" loading={unlink.isPending} onClick={() => unlink.mutate({})}>
        {t.unlink}
      </Button>
    </>
  );
  const unlinked = (
    <>
      {make.data && (
        <>
          <Text>{t.sendCode}</Text>
          <Text ff="monospace" size="xl" style={{ userSelect: "all" }}>
            {t.linkCommand} {make.data.code}
          </Text>
        </>
      )}
      <Button loading={make.isPending} onClick={() => make.mutate({})}>
        {t.makeCode}
      </Button>
    </>
  );
  return (
    <Page title={t.qq} description={t.qqHelp}>
      <Loaded query={query}>
        {({ enabled, account }) =>
          enabled || account ? (
            <Card>
              <Stack align="flex-start">
                {account ? linked(account) : unlinked}
                <Failure error={make.error ?? unlink.error} />
              </Stack>
            </Card>
          ) : (
            <Empty>{t.qqOff}</Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
