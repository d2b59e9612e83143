import { Stack, Text } from "@mantine/core";
import { House } from "lucide-react";
import { Fragment, Suspense } from "react";
import { NavLink } from "react-router";
import { useLanguage, useMessages } from "../language/language.ts";
import type { NavigationEntry } from "./feature.ts";
import classes from "./layout.module.css";
import { messages } from "./messages.ts";
import { useContributions } from "./registry.ts";

export function NavigationLink({ entry: { to, label, icon: Icon, badge: Badge } }: { entry: NavigationEntry }) {
  return (
    <NavLink to={to} className={classes.link}>
      <Icon size={18} strokeWidth={1.8} />
      {label[useLanguage()]}
      <Suspense>{Badge && <Badge />}</Suspense>
    </NavLink>
  );
}

/** The pages open to this user, under their headings. */
export function Navigation() {
  const t = useMessages(messages);
  const entries = useContributions("navigation");
  return (
    <Stack component="nav" aria-label={t.navigation} gap={2} p={4}>
      <NavLink to="/" end className={classes.link}>
        <House size={18} strokeWidth={1.8} />
        {t.home}
      </NavLink>
      {Object.entries(t.groups).map(([group, heading]) => {
        const links = entries.filter((entry) => entry.group === group);
        if (links.length === 0) return null;
        return (
          <Fragment key={group}>
            <Text size="xs" c="dimmed" fw={600} px={12} mt="sm">
              {heading}
            </Text>
            {links.map((entry) => (
              <NavigationLink key={entry.to} entry={entry} />
            ))}
          </Fragment>
        );
      })}
    </Stack>
  );
}
