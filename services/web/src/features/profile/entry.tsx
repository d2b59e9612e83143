import { Anchor, Badge, Button, Group, Paper, Stack, Text, TextInput } from "@mantine/core";
import { useState } from "react";
import { Link } from "react-router";
import { correctTrait, removeTrait, type Trait, traitValue } from "#contracts/remembering";
import { useAction } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { useUser } from "../../shell/session.ts";
import { Confirm } from "../../ui/confirm.tsx";
import { FormModal } from "../../ui/form.tsx";
import { Time } from "../../ui/time.tsx";
import { messages } from "./messages.ts";

export function Entry({ userId, trait }: { userId: string; trait: Trait }) {
  const t = useMessages(messages);
  const mayChange = useUser().roles.some((role) => correctTrait.roles.includes(role));
  const [doing, setDoing] = useState<"correct" | "remove">();
  const close = () => setDoing(undefined);
  const correct = useAction(correctTrait, { onSuccess: close });
  const remove = useAction(removeTrait, { onSuccess: close });
  const { id, kind, value } = trait;

  return (
    <Paper component="article" aria-label={value} withBorder p="md" radius="lg">
      <Group justify="space-between" align="flex-start">
        <Stack gap={2} flex="1 1 220px" style={{ overflowWrap: "anywhere" }}>
          <Text size="sm" c="dimmed">
            {t.kinds[kind]}
          </Text>
          <Group gap="xs">
            <Text fw={600} size="lg">
              {value}
            </Text>
            {trait.corrected && <Badge variant="light">{t.corrected}</Badge>}
          </Group>
          <Text>“{trait.quotation}”</Text>
          <Group gap="xs" fz="sm" c="dimmed">
            <Time value={trait.notedAt} />
            <Anchor component={Link} to={`/chat/${trait.conversationId}`} size="sm" underline="always">
              {t.source}
            </Anchor>
          </Group>
        </Stack>
        {mayChange && (
          <Group gap="xs">
            <Button variant="default" onClick={() => setDoing("correct")}>
              {t.correct}
            </Button>
            <Button variant="subtle" color="red" onClick={() => setDoing("remove")}>
              {t.remove}
            </Button>
          </Group>
        )}
      </Group>
      {doing === "correct" && (
        <FormModal
          onClose={close}
          title={t.correct}
          label={t.save}
          action={correct}
          onSubmit={(field) => correct.mutate({ userId, id, value: field("value") })}
        >
          <TextInput
            name="value"
            label={t.kinds[kind]}
            defaultValue={value}
            maxLength={traitValue.maxLength ?? undefined}
            required
            data-autofocus
          />
        </FormModal>
      )}
      <Confirm
        opened={doing === "remove"}
        onClose={close}
        title={t.remove}
        label={t.remove}
        danger
        action={remove}
        onConfirm={() => remove.mutate({ userId, id })}
      >
        {t.removing(value)}
      </Confirm>
    </Paper>
  );
}
