import { Card, Group, SimpleGrid, Text } from "@mantine/core";
import { Sprout } from "lucide-react";
import { Link } from "react-router";
import { listChildren } from "#contracts/people";
import { useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Section } from "../../ui/page.tsx";
import { Failure } from "../../ui/states.tsx";
import { Tile } from "../../ui/tile.tsx";
import { messages } from "./messages.ts";

export default function ChildrenPanel() {
  const t = useMessages(messages);
  const { data, error } = useOperation(listChildren, {});
  if (!data?.items.length) return <Failure error={error} />;
  return (
    <Section title={t.children}>
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        {data.items.map(({ id, name }) => (
          <Card key={id} component={Link} to={`/pupils/${id}`} c="inherit">
            <Group>
              <Tile icon={Sprout} />
              <div>
                <Text fw={600} size="lg">
                  {name}
                </Text>
                <Text size="sm" c="dimmed">
                  {t.seeWork}
                </Text>
              </div>
            </Group>
          </Card>
        ))}
      </SimpleGrid>
    </Section>
  );
}
