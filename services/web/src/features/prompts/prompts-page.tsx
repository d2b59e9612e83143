import { Anchor, Badge, Group, Paper, SimpleGrid, Stack, Title } from "@mantine/core";
import { groupBy } from "es-toolkit";
import { Link } from "react-router";
import { type ModeName, mode, type OutputOf } from "#contracts";
import { listPrompts } from "#contracts/prompts";
import { useOperation } from "../../api/hooks.ts";
import { useLanguage, useMessages } from "../../language/language.ts";
import { Page } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { useMode } from "../chat/extension.ts";
import { messages } from "./messages.ts";

export default function PromptsPage() {
  const t = useMessages(messages);
  return (
    <Page title={t.title} description={t.about}>
      <Loaded query={useOperation(listPrompts, {})}>
        {({ items }) => (
          <SimpleGrid cols={{ base: 1, md: 2 }}>
            {Object.entries(groupBy(items, (item) => item.mode)).map(([name, prompts]) => (
              <OfMode key={name} name={mode.parse(name)} prompts={prompts} />
            ))}
          </SimpleGrid>
        )}
      </Loaded>
    </Page>
  );
}

function OfMode({ name, prompts }: { name: ModeName; prompts: OutputOf<typeof listPrompts>["items"] }) {
  const t = useMessages(messages);
  const reading = useLanguage();
  return (
    <Paper withBorder p="md">
      <Stack gap="xs">
        <Title order={2}>{useMode(name)?.label[reading] ?? name}</Title>
        {prompts.map(({ language, part, published }) => (
          <Group key={language + part} justify="space-between">
            <Anchor
              component={Link}
              to={`/prompts/${language}/${name}/${part}`}
            >{`${t.part[part]} · ${t.language[language]}`}</Anchor>
            {published && (
              <Badge variant="filled" tt="none">
                {t.version(published)}
              </Badge>
            )}
          </Group>
        ))}
      </Stack>
    </Paper>
  );
}
