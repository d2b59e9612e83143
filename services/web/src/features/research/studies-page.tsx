import { Button, Stack, Textarea, TextInput } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { createStudy, listStudies } from "#contracts/research";
import { useAction, useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { useUser } from "../../shell/session.ts";
import { FormModal } from "../../ui/form.tsx";
import { Page } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { messages } from "./messages.ts";
import { StudyCard } from "./study-card.tsx";

export default function StudiesPage() {
  const t = useMessages(messages);
  const isResearcher = useUser().roles.includes("researcher");
  const [isAdding, adding] = useDisclosure();
  const create = useAction(createStudy, { onSuccess: adding.close });
  const make = (field: (name: string) => string) => create.mutate({ name: field("name"), purpose: field("purpose") });
  const actions = isResearcher && <Button onClick={adding.open}>{t.newStudy}</Button>;
  return (
    <Page title={t.studies} description={t.studiesHelp} actions={actions}>
      <Loaded query={useOperation(listStudies, {})} empty={t.noStudies}>
        {({ items }) => (
          <Stack gap="sm">
            {items.map((study) => (
              <StudyCard key={study.id} study={study} />
            ))}
          </Stack>
        )}
      </Loaded>
      {isAdding && (
        <FormModal title={t.newStudy} label={t.save} action={create} onSubmit={make} onClose={adding.close}>
          <TextInput name="name" label={t.name} maxLength={100} required data-autofocus />
          <Textarea name="purpose" label={t.purpose} description={t.purposeHelp} maxLength={2_000} rows={4} required />
        </FormModal>
      )}
    </Page>
  );
}
