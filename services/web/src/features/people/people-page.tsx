import { Button, Chip, Group, TextInput } from "@mantine/core";
import { useDebouncedState, useDisclosure } from "@mantine/hooks";
import { Search, UserPlus } from "lucide-react";
import { useState } from "react";
import { type Role, role } from "#contracts";
import { listUsers } from "#contracts/people";
import { useList } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Page } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { messages } from "./messages.ts";
import { PeopleTable } from "./people-table.tsx";
import { NewPersonForm } from "./person-form.tsx";
import { type Slip, Slips } from "./printouts.tsx";

export default function PeoplePage() {
  const t = useMessages(messages);
  const [shown, setShown] = useState<Role>();
  const [search, setSearch] = useDebouncedState("", 200);
  const [isAdding, adding] = useDisclosure();
  const [slip, setSlip] = useState<Slip>();
  const list = useList(listUsers, { role: shown && [shown], search }, { keepPrevious: true });

  if (slip) return <Slips slips={[slip]} onClose={() => setSlip(undefined)} />;
  return (
    <Page
      title={t.people}
      actions={
        <Button leftSection={<UserPlus size={16} />} onClick={adding.open}>
          {t.add}
        </Button>
      }
    >
      <Group justify="space-between">
        <Group gap={6} role="radiogroup" aria-label={t.role}>
          {[undefined, ...role.options].map((option) => (
            <Chip
              key={option ?? ""}
              type="radio"
              name="role"
              checked={option === shown}
              onChange={() => setShown(option)}
            >
              {option ? t.roleNames[option] : t.all}
            </Chip>
          ))}
        </Group>
        <TextInput
          type="search"
          w={{ base: "100%", sm: 280 }}
          aria-label={t.search}
          placeholder={t.search}
          leftSection={<Search size={16} />}
          defaultValue={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      </Group>
      <Loaded query={list} empty={t.nobody}>
        {(people) => <PeopleTable people={people} />}
      </Loaded>
      {isAdding && <NewPersonForm role={shown ?? "teacher"} onAdded={setSlip} onClose={adding.close} />}
    </Page>
  );
}
