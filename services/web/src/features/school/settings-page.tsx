import { Card, NativeSelect, Stack, TextInput } from "@mantine/core";
import { useState } from "react";
import { getSchool, type School, safeguardingStaff, setSafeguardingStaff, updateSchool } from "#contracts/schools";
import { useAction, useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { useUser } from "../../shell/session.ts";
import { Form } from "../../ui/form.tsx";
import { Page, Section } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { PeoplePicker, type Picked } from "../people/people-picker.tsx";
import { DirectorySettings } from "./directory-settings.tsx";
import { messages } from "./messages.ts";

function General({ school: { name, timeZone, retentionDays } }: { school: School }) {
  const t = useMessages(messages);
  const action = useAction(updateSchool);
  const save = (field: (name: string) => string) =>
    action.mutate({ name: field("name"), timeZone: field("timeZone"), retentionDays: Number(field("retentionDays")) });
  return (
    <Form label={t.save} note={action.isSuccess && t.saved} action={action} onSubmit={save}>
      <TextInput name="name" label={t.name} required defaultValue={name} />
      <NativeSelect
        name="timeZone"
        label={t.timeZone}
        data={[...new Set([timeZone, ...Intl.supportedValuesOf("timeZone")])]}
        defaultValue={timeZone}
      />
      <TextInput
        name="retentionDays"
        type="number"
        min={30}
        max={3650}
        required
        label={t.retention}
        description={t.retentionHelp}
        defaultValue={retentionDays}
      />
    </Form>
  );
}

function Safeguarding({ named }: { named: Picked[] }) {
  const t = useMessages(messages);
  const [staff, setStaff] = useState(named);
  const action = useAction(setSafeguardingStaff);
  return (
    <Form
      label={t.save}
      note={action.isSuccess && t.saved}
      action={action}
      onSubmit={() => action.mutate({ userIds: staff.map(({ id }) => id) })}
    >
      <PeoplePicker
        label={t.inOrder}
        description={t.safeguardingHelp}
        among={["teacher", "admin", "safeguarding"]}
        value={staff}
        onChange={setStaff}
      />
    </Form>
  );
}

export default function SettingsPage() {
  const t = useMessages(messages);
  return (
    <Page title={t.settings} description={`${t.slug} ${useUser().school.slug}`}>
      <Stack gap="xl" maw={680}>
        <Section title={t.safeguarding}>
          <Card>
            <Loaded query={useOperation(safeguardingStaff, {})}>
              {({ named, staff }) => <Safeguarding named={named ? staff : []} />}
            </Loaded>
          </Card>
        </Section>
        <Section title={t.general}>
          <Card>
            <Loaded query={useOperation(getSchool, {})}>{(school) => <General school={school} />}</Loaded>
          </Card>
        </Section>
        <Section title={t.directory}>
          <Card>
            <DirectorySettings />
          </Card>
        </Section>
      </Stack>
    </Page>
  );
}
