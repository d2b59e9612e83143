import { Alert, Badge, Button, Card, Code, Group, Stack, Text, TextInput, Title } from "@mantine/core";
import { useState } from "react";
import { askSchool, grantStudy, issueStudyKey, revokeStudyKey, type Study } from "#contracts/research";
import { useAction } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { useUser } from "../../shell/session.ts";
import { Confirm } from "../../ui/confirm.tsx";
import { FormModal } from "../../ui/form.tsx";
import { Failure } from "../../ui/states.tsx";
import { ExportMenu } from "../reports/export-menu.tsx";
import { messages } from "./messages.ts";

type Step = "ask" | "grant" | "withdraw" | "replaceKey" | "revokeKey";

export function StudyCard({ study }: { study: Study }) {
  const t = useMessages(messages);
  const user = useUser();
  const [step, setStep] = useState<Step>();
  const close = () => setStep(undefined);
  const ask = useAction(askSchool, { onSuccess: close });
  const grant = useAction(grantStudy, { onSuccess: close });
  const issue = useAction(issueStudyKey, { onSuccess: close });
  const revoke = useAction(revokeStudyKey, { onSuccess: close });

  const { id, name, purpose, researcher, schools, hasKey } = study;
  const isOwner = researcher.id === user.id;
  const decided = user.roles.includes("admin") && schools.find(({ slug }) => slug === user.school.slug);
  const confirmations = {
    grant: { warning: t.grantWarning, action: grant, act: () => grant.mutate({ id, granted: true }) },
    withdraw: { warning: t.withdrawWarning, action: grant, act: () => grant.mutate({ id, granted: false }) },
    replaceKey: { warning: t.keyWarning, action: issue, act: () => issue.mutate({ id }) },
    revokeKey: { warning: t.keyWarning, action: revoke, act: () => revoke.mutate({ id }) },
  };
  const button = (next: Step) => (
    <Button variant={next === "grant" ? "filled" : "default"} onClick={() => setStep(next)}>
      {t[next]}
    </Button>
  );

  return (
    <Card>
      <Stack gap="sm">
        <div>
          <Title order={2}>{name}</Title>
          <Text size="sm" c="dimmed">
            {researcher.name} · {researcher.school}
          </Text>
        </div>
        <Text style={{ whiteSpace: "pre-wrap", overflowWrap: "anywhere" }}>{purpose}</Text>
        <Group gap={6}>
          {schools.map(({ slug, name, granted }) => (
            <Badge key={slug} variant={granted ? "filled" : "default"} color="pine.8" tt="none">
              {name} · {granted ? t.granted : t.notGranted}
            </Badge>
          ))}
        </Group>
        {issue.data && hasKey && (
          <Alert title={t.copyNow}>
            <Code fz="md" style={{ userSelect: "all", overflowWrap: "anywhere" }}>
              {issue.data.token}
            </Code>
          </Alert>
        )}
        {!step && <Failure error={issue.error} />}
        <Group gap="xs">
          {decided && button(decided.granted ? "withdraw" : "grant")}
          {isOwner && !hasKey && (
            <Button loading={issue.isPending} onClick={() => issue.mutate({ id })}>
              {t.newKey}
            </Button>
          )}
          {isOwner && hasKey && button("replaceKey")}
          {hasKey && researcher.isOfThisSchool && button("revokeKey")}
          {isOwner && button("ask")}
          {isOwner && schools.some(({ granted }) => granted) && <ExportMenu studyId={id} />}
        </Group>
      </Stack>
      {step === "ask" && (
        <FormModal
          title={t.ask}
          label={t.save}
          action={ask}
          onClose={close}
          onSubmit={(field) => ask.mutate({ id, slug: field("slug") })}
        >
          <TextInput name="slug" label={t.slug} description={t.slugHelp} required data-autofocus />
        </FormModal>
      )}
      {step && step !== "ask" && (
        <Confirm
          opened
          danger={step !== "grant"}
          title={t[step]}
          label={t[step]}
          action={confirmations[step].action}
          onConfirm={confirmations[step].act}
          onClose={close}
        >
          {confirmations[step].warning}
        </Confirm>
      )}
    </Card>
  );
}
