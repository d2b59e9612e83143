import { Stack } from "@mantine/core";
import { useParams } from "react-router";
import { getUser } from "#contracts/people";
import { getProfile } from "#contracts/remembering";
import { useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Page } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { Entry } from "./entry.tsx";
import { messages } from "./messages.ts";

export default function ProfilePage() {
  const t = useMessages(messages);
  const { id = "" } = useParams();
  const name = useOperation(getUser, { id }).data?.name;
  return (
    <Page title={name ? `${name} · ${t.title}` : t.title} description={t.note}>
      <Loaded query={useOperation(getProfile, { userId: id })} empty={t.none}>
        {({ items }) => (
          <Stack gap="sm">
            {items.map((trait) => (
              <Entry key={trait.id} userId={id} trait={trait} />
            ))}
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}
