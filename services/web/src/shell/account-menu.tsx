import { Box, Button, Menu, Text } from "@mantine/core";
import { LogOut } from "lucide-react";
import { Link } from "react-router";
import { useLanguage, useMessages } from "../language/language.ts";
import { Failure } from "../ui/states.tsx";
import { messages } from "./messages.ts";
import { useContributions } from "./registry.ts";
import { useSignOut, useUser } from "./session.ts";

export function AccountMenu() {
  const t = useMessages(messages);
  const language = useLanguage();
  const { name } = useUser();
  const signOut = useSignOut();
  const entries = useContributions("navigation").filter(({ group }) => group === "account");
  return (
    <Menu position="bottom-end" shadow="md" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Button
          variant="subtle"
          color="gray"
          px={6}
          h={44}
          miw={0}
          leftSection={
            <Box aria-hidden w={30} lh="30px" bdrs="xl" fz="xs" fw={700} bg="amber.1" c="amber.8">
              {[...name][0]}
            </Box>
          }
        >
          <Text span inherit truncate maw={84} fw={500} lh={1.5}>
            {name}
          </Text>
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {entries.map(({ to, label, icon: Icon }) => (
          <Menu.Item key={to} component={Link} to={to} py="sm" leftSection={<Icon size={16} />}>
            {label[language]}
          </Menu.Item>
        ))}
        <Menu.Item
          py="sm"
          closeMenuOnClick={false}
          leftSection={<LogOut size={16} />}
          onClick={() => signOut.mutate({})}
        >
          {t.signOut}
        </Menu.Item>
        <Failure error={signOut.error} />
      </Menu.Dropdown>
    </Menu>
  );
}
