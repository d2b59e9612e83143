import { Button, Stack } from "@mantine/core";
import { Shuffle } from "lucide-react";
import { useState } from "react";
import { listThemes } from "#contracts/philosophy";
import { useOperation } from "../../api/hooks.ts";
import { useLanguage, useMessages } from "../../language/language.ts";
import { Loaded } from "../../ui/states.tsx";
import { Choice } from "./choice.tsx";
import { messages } from "./messages.ts";
import classes from "./philosophy.module.css";
import { useTalkTime } from "./talk-time.ts";

const AT_ONCE = 3;

export default function Suggestions() {
  const t = useMessages(messages);
  const themes = useOperation(listThemes, { language: useLanguage() }, { staleTime: Number.POSITIVE_INFINITY });
  const [round, setRound] = useState(0);
  if (useTalkTime().closure) return null;
  return (
    <Loaded query={themes}>
      {({ items }) => (
        <Stack gap="xs" align="center">
          <div className={classes.choices}>
            {items
              .filter((_, at) => Math.floor(at / AT_ONCE) === round % Math.ceil(items.length / AT_ONCE))
              .map(({ id, wonder }) => (
                <Choice key={id} text={wonder} />
              ))}
          </div>
          <Button variant="subtle" h={44} leftSection={<Shuffle size={18} />} onClick={() => setRound(round + 1)}>
            {t.others}
          </Button>
        </Stack>
      )}
    </Loaded>
  );
}
