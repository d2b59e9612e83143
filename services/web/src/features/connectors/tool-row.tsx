import { Badge, Checkbox, Group, Paper, Stack, Text } from "@mantine/core";
import { xor } from "es-toolkit";
import type { ReactNode } from "react";
import { listTools, setToolRoles, type ToolSwitches } from "#contracts/tools";
import { refresh, useAction } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Failure } from "../../ui/states.tsx";
import { messages as peopleMessages } from "../people/messages.ts";
import { messages } from "./messages.ts";

export function ToolRow({ tool, children }: { tool: ToolSwitches; children?: ReactNode }) {
  const t = useMessages(messages);
  const roleNames = useMessages(peopleMessages).roleNames;
  const set = useAction(setToolRoles, { onSuccess: () => refresh(listTools), refreshes: [] });
  const roles = set.isPending ? set.variables.roles : tool.roles;
  return (
    <Paper withBorder p="md">
      <Stack gap="xs">
        <Group gap="xs">
          <Text fw={700}>{tool.title}</Text>
          {tool.changes && <Badge color="amber">{t.needsConfirmation}</Badge>}
        </Group>
        <Text c="dimmed" size="sm">
          {tool.description}
        </Text>
        <Group justify="space-between">
          <Group role="group" aria-label={t.onFor(tool.title)}>
            {tool.possibleRoles.map((role) => (
              <Checkbox
                key={role}
                label={roleNames[role]}
                checked={roles.includes(role)}
                onChange={() => set.mutate({ name: tool.name, roles: xor(roles, [role]) })}
              />
            ))}
          </Group>
          {children}
        </Group>
        <Failure error={set.error} />
      </Stack>
    </Paper>
  );
}
