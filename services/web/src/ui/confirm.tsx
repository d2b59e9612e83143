import { Button, Group, Modal, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { defineMessages, useMessages } from "../language/language.ts";
import { Failure } from "./states.tsx";

const messages = defineMessages({ zh: { cancel: "取消" }, en: { cancel: "Cancel" } });

interface ConfirmProps {
  opened: boolean;
  title: string;
  /** What will happen, in plain words. */
  children: ReactNode;
  label: string;
  danger?: boolean;
  action?: { isPending: boolean; error: Error | null };
  onConfirm(): void;
  onClose(): void;
}

export function Confirm({ opened, title, children, label, danger, action, onConfirm, onClose }: ConfirmProps) {
  const t = useMessages(messages);
  return (
    <Modal opened={opened} onClose={onClose} title={<b>{title}</b>}>
      <Stack>
        <div>{children}</div>
        <Failure error={action?.error} />
        <Group justify="flex-end">
          <Button variant="default" size="md" onClick={onClose} data-autofocus>
            {t.cancel}
          </Button>
          <Button size="md" color={danger ? "red" : undefined} loading={action?.isPending} onClick={onConfirm}>
            {label}
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}
