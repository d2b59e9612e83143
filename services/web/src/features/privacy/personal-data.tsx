import { Alert, Button, Card, Group, Stack, Switch, Text, TextInput } from "@mantine/core";
import { Download } from "lucide-react";
import { useState } from "react";
import type { Person } from "#contracts/people";
import { eraseUser, exportUser, recordConsent } from "#contracts/privacy";
import { urlOf } from "../../api/client.ts";
import { useAction } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Confirm } from "../../ui/confirm.tsx";
import { FormModal } from "../../ui/form.tsx";
import { Section } from "../../ui/page.tsx";
import { Failure } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";
import { messages } from "./messages.ts";

function Consent({ pupil }: { pupil: Person }) {
  const t = useMessages(messages);
  const [isWithdrawing, setWithdrawing] = useState(false);
  const action = useAction(recordConsent, { onSuccess: () => setWithdrawing(false) });
  const answer = (purpose: "tutor" | "research", given: boolean) =>
    action.mutate({ pupilIds: [pupil.id], purpose, given });
  const { tutor = false, research = false } = pupil.consent;
  return (
    <>
      <Switch
        size="md"
        {...t.purposes.tutor}
        checked={tutor}
        onChange={() => (tutor ? setWithdrawing(true) : answer("tutor", true))}
      />
      <Switch size="md" {...t.purposes.research} checked={research} onChange={() => answer("research", !research)} />
      {action.data?.recorded === 0 && <Alert color="amber">{t.guardianRefused}</Alert>}
      {!isWithdrawing && <Failure error={action.error} />}
      <Confirm
        danger
        opened={isWithdrawing}
        title={t.withdraw}
        label={t.withdraw}
        action={action}
        onConfirm={() => answer("tutor", false)}
        onClose={() => setWithdrawing(false)}
      >
        {t.withdrawWarning}
      </Confirm>
    </>
  );
}

interface PersonalDataProps {
  person: Person;
  title?: string;
  onErased?(): unknown;
}

/** What a guardian or an admin may decide about one person's data. */
export function PersonalData({ person, title, onErased }: PersonalDataProps) {
  const t = useMessages(messages);
  const { id, name, roles, eraseAt } = person;
  const [typedName, setTypedName] = useState<string>();
  const erase = useAction(eraseUser, { onSuccess: onErased });
  return (
    <Section title={title ?? t.privacy}>
      <Card>
        <Stack gap="lg">
          {roles.includes("pupil") && <Consent pupil={person} />}
          {eraseAt && (
            <Alert color="amber">
              {t.eraseAt} <Time value={eraseAt} />
            </Alert>
          )}
          <Group gap="xs">
            <Button
              variant="default"
              component="a"
              href={urlOf(exportUser, { id })}
              leftSection={<Download size={16} />}
            >
              {t.export}
            </Button>
            <Button variant="subtle" color="red" onClick={() => setTypedName("")}>
              {t.erase}
            </Button>
          </Group>
        </Stack>
      </Card>
      {typedName !== undefined && (
        <FormModal
          danger
          title={t.erase}
          label={t.erase}
          disabled={typedName.trim() !== name}
          action={erase}
          onSubmit={() => erase.mutate({ id })}
          onClose={() => setTypedName(undefined)}
        >
          <Text>{t.eraseWarning(name)}</Text>
          <TextInput
            label={t.typeName(name)}
            autoComplete="off"
            data-autofocus
            value={typedName}
            onChange={(event) => setTypedName(event.target.value)}
          />
        </FormModal>
      )}
    </Section>
  );
}
