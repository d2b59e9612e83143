import { Button, Group, Modal, Text } from "@mantine/core";
import { useEffect, useState } from "react";
import { Link } from "react-router";
import { useMessages } from "../../language/language.ts";
import { useUser } from "../../shell/session.ts";
import { messages } from "./messages.ts";
import { continueSitting, isRestDue } from "./sitting.ts";

/** Suggests a rest after two hours, counted across conversations, tabs and reloads. */
export function RestReminder() {
  const t = useMessages(messages);
  const key = `qifa.sitting.${useUser().id}`;
  const [isDue, setIsDue] = useState(false);
  useEffect(() => {
    function count() {
      if (document.hidden) return;
      const sitting = continueSitting(JSON.parse(localStorage.getItem(key) ?? "null"), Date.now());
      localStorage.setItem(key, JSON.stringify(sitting));
      setIsDue(isRestDue(sitting));
    }
    count();
    const timer = setInterval(count, 60_000);
    return () => clearInterval(timer);
  }, [key]);

  function dismiss() {
    localStorage.removeItem(key);
    setIsDue(false);
  }

  return (
    <Modal opened={isDue} onClose={dismiss} title={<b>{t.restTitle}</b>}>
      <Text>{t.rest}</Text>
      <Group justify="flex-end" mt="lg">
        <Button variant="default" size="md" onClick={dismiss}>
          {t.restLater}
        </Button>
        <Button component={Link} to="/" size="md" onClick={dismiss}>
          {t.restNow}
        </Button>
      </Group>
    </Modal>
  );
}
