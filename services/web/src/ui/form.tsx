import { Button, Group, Modal, type ModalProps, Stack } from "@mantine/core";
import type { FormEvent, ReactNode } from "react";
import { Failure } from "./states.tsx";

interface FormProps {
  /** Of the button that submits. */
  label: string;
  action: { isPending: boolean; error: Error | null };
  disabled?: boolean;
  danger?: boolean;
  /** Beside the button, such as a word that it worked. */
  note?: ReactNode;
  /** `field` reads an input by its `name`. */
  onSubmit(field: (name: string) => string): void;
  children: ReactNode;
}

/** Evenly spaced fields above the action's failure and its button. */
export function Form({ label, action, disabled, danger, note, onSubmit, children }: FormProps) {
  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    onSubmit((name) => String(data.get(name) ?? ""));
  }
  return (
    <form onSubmit={submit}>
      <Stack>
        {children}
        <Failure error={action.error} />
        <Group justify="flex-end">
          <span role="status">{note}</span>
          <Button type="submit" color={danger ? "red" : undefined} disabled={disabled} loading={action.isPending}>
            {label}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}

/** Open for as long as it is drawn, so each opening starts afresh. */
export function FormModal({
  title,
  size,
  onClose,
  ...form
}: FormProps & Pick<ModalProps, "title" | "size" | "onClose">) {
  return (
    <Modal opened title={<b>{title}</b>} size={size} onClose={onClose}>
      <Form {...form} />
    </Modal>
  );
}
