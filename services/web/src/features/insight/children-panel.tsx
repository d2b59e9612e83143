import { Button, Group } from "@mantine/core";
import { Sprout } from "lucide-react";
import { Link } from "react-router";
import { listChildren } from "#contracts/people";
import { useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Section } from "../../ui/page.tsx";
import { ConversationsLink } from "../people/conversations-link.tsx";
import { ProfileLink } from "../profile/profile-link.tsx";
import { messages } from "./messages.ts";

/** Whether the list is loading, empty or failed is told once, by the consent panel below. */
export default function ChildrenPanel() {
  const t = useMessages(messages);
  return useOperation(listChildren, {}).data?.items.map(({ id, name, className }) => (
    <Section key={id} title={[name, className].filter(Boolean).join(" · ")}>
      <Group gap="xs">
        <Button component={Link} to={`/pupils/${id}`} leftSection={<Sprout size={16} />}>
          {t.seeWork}
        </Button>
        <ConversationsLink pupilId={id} />
        <ProfileLink pupilId={id} />
      </Group>
    </Section>
  ));
}
