import { Stack, Text } from "@mantine/core";
import { ArrowLeft, House } from "lucide-react";
import { Fragment, Suspense } from "react";
import { Link, NavLink, useLocation } from "react-router";
import { useLanguage, useMessages } from "../language/language.ts";
import type { NavigationEntry } from "./feature.ts";
import classes from "./layout.module.css";
import { messages } from "./messages.ts";
import { useContributions } from "./registry.ts";
import { useIsStaff } from "./session.ts";

/** The address of this page, or for a tab, that of the entry which it stands beside. */
function usePlace(): string {
  const { pathname } = useLocation();
  return useContributions("tabs").find(({ to }) => to === pathname)?.beside ?? pathname;
}

export function NavigationLink({ entry: { to, label, icon: Icon, badge: Badge } }: { entry: NavigationEntry }) {
  const isCurrent = `${usePlace()}/`.startsWith(`${to}/`);
  return (
    <Link to={to} className={classes.link} aria-current={isCurrent ? "page" : undefined}>
      <Icon size={18} strokeWidth={1.8} />
      {label[useLanguage()]}
      <Suspense>{Badge && <Badge />}</Suspense>
    </Link>
  );
}

/** The pages open to this user, under their headings. */
export function Navigation() {
  const t = useMessages(messages);
  const entries = useContributions("navigation");
  const linksIn = (group: string) =>
    entries.filter((entry) => entry.group === group).map((entry) => <NavigationLink key={entry.to} entry={entry} />);
  return (
    <Stack component="nav" aria-label={t.navigation} gap={2} p={4}>
      <NavLink to="/" end className={classes.link}>
        <House size={18} strokeWidth={1.8} />
        {t.home}
      </NavLink>
      {linksIn("top")}
      {Object.entries(t.groups).map(([group, heading]) => {
        const links = linksIn(group);
        if (links.length === 0) return null;
        return (
          <Fragment key={group}>
            <Text size="xs" c="dimmed" fw={600} px={12} mt="xs">
              {heading}
            </Text>
            {links}
          </Fragment>
        );
      })}
    </Stack>
  );
}

/** Pupils and guardians have no sidebar, and a child cannot be expected to know that the logo is a link. */
export function WayHome() {
  const t = useMessages(messages);
  const isHome = useLocation().pathname === "/";
  if (useIsStaff() || isHome) return null;
  return (
    <Link to="/" className={`${classes.link} ${classes.wayHome}`}>
      <ArrowLeft size={20} />
      {t.backHome}
    </Link>
  );
}

/** The pages that share one entry of the sidebar. */
export function Tabs() {
  const t = useMessages(messages);
  const language = useLanguage();
  const place = usePlace();
  const entry = useContributions("navigation").find(({ to }) => to === place);
  const tabs = useContributions("tabs").filter(({ beside }) => beside === place);
  if (!entry || tabs.length === 0) return null;
  return (
    <nav aria-label={t.related} className={classes.tabs}>
      {[entry, ...tabs].map(({ to, label }) => (
        <NavLink key={to} to={to}>
          {label[language]}
        </NavLink>
      ))}
    </nav>
  );
}
