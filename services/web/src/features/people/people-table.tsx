import { Anchor, Badge, Card, Group, Table } from "@mantine/core";
import { Link } from "react-router";
import type { Person } from "#contracts/people";
import { useMessages } from "../../language/language.ts";
import { messages } from "./messages.ts";

function Status({ person: { disabled, roles, mayUseTutor, consent } }: { person: Person }) {
  const t = useMessages(messages);
  if (disabled) return <Badge color="gray">{t.disabled}</Badge>;
  if (!roles.includes("pupil")) return null;
  return (
    <Group gap={4}>
      {mayUseTutor ? <Badge>{t.canUse}</Badge> : <Badge color="amber">{t.needsConsent}</Badge>}
      {consent.research && <Badge color="blue">{t.inResearch}</Badge>}
    </Group>
  );
}

export function PeopleTable({ people, oneClass }: { people: Person[]; oneClass?: boolean }) {
  const t = useMessages(messages);
  return (
    <Card py="xs" px={{ base: 4, sm: "lg" }}>
      <Table>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>{t.name}</Table.Th>
            <Table.Th visibleFrom={oneClass ? undefined : "sm"}>{oneClass ? t.studentNumber : t.username}</Table.Th>
            {!oneClass && <Table.Th>{t.role}</Table.Th>}
            <Table.Th>{t.status}</Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {people.map((person) => (
            <Table.Tr key={person.id}>
              <Table.Td>
                <Anchor component={Link} to={`/school/people/${person.id}`} inherit fw={600}>
                  {person.name}
                </Anchor>
              </Table.Td>
              <Table.Td visibleFrom={oneClass ? undefined : "sm"}>{person.username}</Table.Td>
              {!oneClass && (
                <Table.Td>{person.className ?? person.roles.map((role) => t.roleNames[role]).join(" · ")}</Table.Td>
              )}
              <Table.Td>
                <Status person={person} />
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Card>
  );
}
