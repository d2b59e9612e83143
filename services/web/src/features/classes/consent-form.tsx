import { Alert, Checkbox, ScrollArea, SegmentedControl, SimpleGrid, Text } from "@mantine/core";
import { useState } from "react";
import type { Person } from "#contracts/people";
import { recordConsent } from "#contracts/privacy";
import { useAction } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { FormModal } from "../../ui/form.tsx";
import { messages } from "./messages.ts";

const PURPOSES = ["tutor", "research"] as const;

/** Records a pile of signed forms at once. Nobody is ticked at first, because consent is never a default. */
export function ConsentForm({ pupils, onClose }: { pupils: Person[]; onClose(): void }) {
  const t = useMessages(messages);
  const [purpose, setPurpose] = useState<(typeof PURPOSES)[number]>("tutor");
  const [pupilIds, setPupilIds] = useState<string[]>([]);
  const action = useAction(recordConsent, {
    onSuccess: ({ refusedByGuardian }) => (refusedByGuardian.length > 0 ? setPupilIds([]) : onClose()),
  });
  const waiting = pupils.filter(({ consent }) => !consent[purpose]);
  const isEveryone = pupilIds.length === waiting.length;
  return (
    <FormModal
      title={t.recordConsent}
      size="lg"
      label={t.record(pupilIds.length)}
      disabled={pupilIds.length === 0}
      action={action}
      onSubmit={() => action.mutate({ pupilIds, purpose, given: true })}
      onClose={onClose}
    >
      <SegmentedControl
        data={PURPOSES.map((value) => ({ value, label: t.purposes[value] }))}
        value={purpose}
        onChange={(value) => {
          setPurpose(value);
          setPupilIds([]);
        }}
      />
      <Text size="sm" c="dimmed">
        {waiting.length > 0 ? t.consentHelp : t.allConsented}
      </Text>
      {waiting.length > 0 && (
        <Checkbox
          label={t.everyone}
          fw={600}
          checked={isEveryone}
          onChange={() => setPupilIds(isEveryone ? [] : waiting.map(({ id }) => id))}
        />
      )}
      <ScrollArea.Autosize mah="45vh">
        <Checkbox.Group value={pupilIds} onChange={setPupilIds}>
          <SimpleGrid cols={{ base: 2, sm: 3 }}>
            {waiting.map(({ id, name, username }) => (
              <Checkbox key={id} value={id} label={name} description={username} />
            ))}
          </SimpleGrid>
        </Checkbox.Group>
      </ScrollArea.Autosize>
      {action.data && <Alert color="amber">{t.refused(action.data.refusedByGuardian.length)}</Alert>}
    </FormModal>
  );
}
