import { Button, Card, Container, Group, Stack, Tabs, Text, TextInput } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "react-router";
import { type Api, createApi } from "#client";
import { listSchools, type School } from "#contracts/schools";
import { useLanguage, useMessages } from "../../language/language.ts";
import { LanguageSwitch } from "../../language/language-switch.tsx";
import { Brand } from "../../shell/brand.tsx";
import { Form } from "../../ui/form.tsx";
import { Page } from "../../ui/page.tsx";
import { Empty } from "../../ui/states.tsx";
import { ClusterViewer } from "../connectors/cluster-viewer.tsx";
import { messages as modelMessages } from "../replicas/messages.ts";
import { Models } from "../replicas/models.tsx";
import { Doorway } from "../sign-in/doorway.tsx";
import { messages } from "./messages.ts";
import { AdminReset, NewSchool } from "./school-dialogs.tsx";

/** The operator belongs to no school and has no cookie. Their token lives in this page's memory alone. */
export default function OperatorPage() {
  const t = useMessages(messages);
  const language = useLanguage();
  const models = useMessages(modelMessages).title;
  const [opened, setOpened] = useState<{ api: Api; schools: School[] }>();
  const [dialog, setDialog] = useState<School | "new">();
  const load = useMutation({
    mutationFn: async (api: Api) => setOpened({ api, schools: (await api.call(listSchools, {})).items }),
  });

  if (!opened) {
    return (
      <Doorway title={t.operator}>
        <Form
          label={t.open}
          action={load}
          onSubmit={(field) => load.mutate(createApi({ token: field("token").trim(), language }))}
        >
          <TextInput
            name="token"
            type="password"
            size="md"
            label={t.token}
            description={t.tokenHelp}
            required
            autoComplete="off"
          />
        </Form>
      </Doorway>
    );
  }
  const { api, schools } = opened;
  function close() {
    setDialog(undefined);
    load.mutate(api);
  }
  return (
    <Container component="main" size="md" pt="sm" pb="xl">
      <Group gap={4} mb="md">
        <Brand />
        <LanguageSwitch />
        <Button variant="subtle" color="gray" h={44} fw={500} onClick={() => setOpened(undefined)}>
          {t.signOut}
        </Button>
      </Group>
      <Tabs defaultValue="schools" keepMounted={false}>
        <Tabs.List mb="xl">
          <Tabs.Tab value="schools">{t.operator}</Tabs.Tab>
          <Tabs.Tab value="models">{models}</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value="models">
          <Models api={api} schools={schools} />
        </Tabs.Panel>
        <Tabs.Panel value="schools">
          <Page title={t.operator} actions={<Button onClick={() => setDialog("new")}>{t.newSchool}</Button>}>
            <Stack gap="sm">
              {schools.length === 0 && <Empty>{t.noSchools}</Empty>}
              {schools.map((school) => (
                <Card key={school.id}>
                  <Group gap="xs">
                    <Text fw={600} mr="auto" w={{ base: "100%", xs: "auto" }}>
                      {school.name}{" "}
                      <Text span c="dimmed" size="sm">
                        {school.slug}
                      </Text>
                    </Text>
                    <Button variant="subtle" onClick={() => setDialog(school)}>
                      {t.resetAdmin}
                    </Button>
                    <Button variant="default" component={Link} to={`/sign-in?school=${school.slug}`}>
                      {t.signIn}
                    </Button>
                  </Group>
                  <ClusterViewer api={api} school={school.id} />
                </Card>
              ))}
            </Stack>
          </Page>
        </Tabs.Panel>
      </Tabs>
      {dialog === "new" ? (
        <NewSchool api={api} onClose={close} />
      ) : (
        dialog && <AdminReset api={api} school={dialog} onClose={close} />
      )}
    </Container>
  );
}
