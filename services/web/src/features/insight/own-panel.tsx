import { Button, Group } from "@mantine/core";
import { BookMarked, ChartNoAxesColumn } from "lucide-react";
import { Link } from "react-router";
import { useMessages } from "../../language/language.ts";
import { useUser } from "../../shell/session.ts";
import { messages } from "./messages.ts";

export default function OwnPanel() {
  const t = useMessages(messages);
  const links = [
    { to: "/notebook", label: t.notebook, icon: <BookMarked size={20} /> },
    { to: `/pupils/${useUser().id}`, label: t.myProgress, icon: <ChartNoAxesColumn size={20} /> },
  ];
  return (
    <Group grow mt={-16}>
      {links.map(({ to, label, icon }) => (
        <Button
          key={to}
          component={Link}
          to={to}
          variant="light"
          size="md"
          h={52}
          px="xs"
          radius="lg"
          leftSection={icon}
        >
          {label}
        </Button>
      ))}
    </Group>
  );
}
