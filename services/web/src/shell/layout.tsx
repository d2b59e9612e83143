import { Box, Burger, Drawer, Group } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { Suspense, useEffect, useRef } from "react";
import { Outlet, useLocation } from "react-router";
import { useMessages } from "../language/language.ts";
import { LanguageSwitch } from "../language/language-switch.tsx";
import { Loading } from "../ui/states.tsx";
import { AccountMenu } from "./account-menu.tsx";
import { Brand } from "./brand.tsx";
import classes from "./layout.module.css";
import { messages } from "./messages.ts";
import { Navigation, NavigationLink } from "./navigation.tsx";
import { useContributions } from "./registry.ts";
import { useIsStaff } from "./session.ts";

/** A quiet bar for pupils and guardians, and a sidebar for staff. */
export function Layout() {
  const t = useMessages(messages);
  const isStaff = useIsStaff();
  const [isOpen, { close, toggle }] = useDisclosure();
  const entries = useContributions("navigation").filter(({ group }) => group !== "account");
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new page starts at its top, with the drawer shut
  useEffect(() => {
    close();
    main.current?.scrollTo(0, 0);
  }, [pathname, close]);

  return (
    <div className={`${classes.layout} ${isStaff ? classes.console : classes.pupil}`}>
      <a href="#content" className={classes.skip}>
        {t.skip}
      </a>
      <header className={classes.bar}>
        {entries.length > 0 && (
          <Burger size="sm" w={40} h={44} hiddenFrom="md" opened={isOpen} onClick={toggle} aria-label={t.navigation} />
        )}
        <Brand />
        {!isStaff && entries.length > 0 && (
          <Group component="nav" aria-label={t.navigation} gap={4} visibleFrom="md">
            {entries.map((entry) => (
              <NavigationLink key={entry.to} entry={entry} />
            ))}
          </Group>
        )}
        <LanguageSwitch />
        <AccountMenu />
      </header>
      {isStaff && (
        <header className={classes.sidebar}>
          <Brand />
          <Navigation />
          <Group justify="space-between" gap={0} wrap="nowrap">
            <AccountMenu />
            <LanguageSwitch />
          </Group>
        </header>
      )}
      <Drawer opened={isOpen} onClose={close} size={280} title={t.navigation}>
        <Navigation />
      </Drawer>
      <main id="content" ref={main} tabIndex={-1} className={classes.main}>
        <Suspense
          fallback={
            <Box p="xl">
              <Loading />
            </Box>
          }
        >
          <Outlet />
        </Suspense>
      </main>
    </div>
  );
}
