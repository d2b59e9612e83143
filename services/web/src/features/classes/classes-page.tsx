import { Badge, Button, Card, Group, SimpleGrid, Text, Title } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { FileUp, Shapes } from "lucide-react";
import { Link } from "react-router";
import { listClasses } from "#contracts/people";
import { useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Page } from "../../ui/page.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { useIsAdmin } from "../people/roles.ts";
import { ClassForm } from "./class-form.tsx";
import { messages } from "./messages.ts";

export default function ClassesPage() {
  const t = useMessages(messages);
  const isAdmin = useIsAdmin();
  const [isAdding, adding] = useDisclosure();
  const actions = (
    <>
      <Button variant="default" component={Link} to="/school/promotion">
        {t.promote}
      </Button>
      <Button variant="default" onClick={adding.open}>
        {t.newClass}
      </Button>
      <Button component={Link} to="/school/roster" leftSection={<FileUp size={16} />}>
        {t.importRoster}
      </Button>
    </>
  );
  return (
    <Page title={t.classes} actions={isAdmin && actions}>
      <Loaded
        query={useOperation(listClasses, {})}
        empty={<Empty icon={Shapes}>{isAdmin ? t.noClasses : t.noOwnClasses}</Empty>}
      >
        {({ items }) => (
          <SimpleGrid cols={{ base: 1, xs: 2, lg: 3 }}>
            {items.map(({ id, name, pupilIds, teacherNames, awaitingConsent }) => (
              <Card key={id} component={Link} to={`/school/classes/${id}`}>
                <Group justify="space-between" mb={4}>
                  <Title order={2} size="h3">
                    {name}
                  </Title>
                  {awaitingConsent > 0 && <Badge color="amber">{t.awaitingConsent(awaitingConsent)}</Badge>}
                </Group>
                <Text size="sm" c="dimmed">
                  {[t.pupils(pupilIds.length), teacherNames.join(" · ") || t.noTeacher].join(" · ")}
                </Text>
              </Card>
            ))}
          </SimpleGrid>
        )}
      </Loaded>
      {isAdding && <ClassForm onClose={adding.close} />}
    </Page>
  );
}
