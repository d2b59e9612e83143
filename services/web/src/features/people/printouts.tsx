import { Alert, Button, Stack, Text } from "@mantine/core";
import { Printer } from "lucide-react";
import { QRCodeSVG } from "qrcode.react";
import type { ReactNode } from "react";
import type { Person } from "#contracts/people";
import { useMessages } from "../../language/language.ts";
import { useUser } from "../../shell/session.ts";
import { Page } from "../../ui/page.tsx";
import { Empty } from "../../ui/states.tsx";
import { Emblem } from "./emblem.tsx";
import { messages } from "./messages.ts";
import classes from "./printouts.module.css";

function Sheet({ title, onClose, children }: { title: string; onClose(): void; children: ReactNode[] }) {
  const t = useMessages(messages);
  const actions = (
    <>
      <Button variant="default" onClick={onClose}>
        {t.done}
      </Button>
      <Button leftSection={<Printer size={16} />} onClick={() => print()}>
        {t.print}
      </Button>
    </>
  );
  return (
    <Stack gap="xl">
      <div className={classes.controls}>
        <Page title={title} description={t.shownOnce} actions={actions}>
          {["localhost", "127.0.0.1"].includes(location.hostname) && <Alert color="amber">{t.loopback}</Alert>}
          {children.length === 0 && <Empty>{t.nothingToPrint}</Empty>}
        </Page>
      </div>
      <ul className={classes.sheet}>{children}</ul>
    </Stack>
  );
}

export function Cards({ cards, onClose }: { cards: { pupil: Person; token: string }[]; onClose(): void }) {
  const t = useMessages(messages);
  const { school } = useUser();
  return (
    <Sheet title={t.cards} onClose={onClose}>
      {cards.map(({ pupil, token }) => (
        <li key={pupil.id} className={classes.card}>
          <QRCodeSVG
            value={`${location.origin}/enter#${token}`}
            level="M"
            size={132}
            marginSize={2}
            title={t.cardOf(pupil.name)}
          />
          <div>
            <Emblem pupilId={pupil.id} />
            <Text fz={22} fw={700} lh={1.25}>
              {pupil.name}
            </Text>
            <Text size="sm">{[pupil.className, pupil.studentNumber].filter(Boolean).join(" · ")}</Text>
            <Text size="xs" c="dimmed" mt={4}>
              {school.name}
              <br />
              {t.scanMe}
            </Text>
          </div>
        </li>
      ))}
    </Sheet>
  );
}

export interface Slip {
  name: string;
  className?: string;
  username: string;
  code: string;
}

export function Slips({ slips, onClose }: { slips: Slip[]; onClose(): void }) {
  const t = useMessages(messages);
  const { school } = useUser();
  return (
    <Sheet title={t.slips} onClose={onClose}>
      {slips.map(({ name, className, username, code }) => (
        <li key={`${username} ${name}`} className={classes.slip}>
          <Text fw={700} size="lg">
            {name}{" "}
            <Text span size="sm">
              {className}
            </Text>
          </Text>
          <Text size="sm">{location.origin}</Text>
          <dl>
            <dt>{t.schoolCode}</dt>
            <dd>{school.slug}</dd>
            <dt>{t.username}</dt>
            <dd>{username}</dd>
            <dt>{t.code}</dt>
            <dd>{code}</dd>
          </dl>
          <Text size="xs" c="dimmed">
            {t.codeHelp}
          </Text>
        </li>
      ))}
    </Sheet>
  );
}
