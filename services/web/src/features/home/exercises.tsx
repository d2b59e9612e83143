import { Button } from "@mantine/core";
import { listExercises } from "#contracts/classroom";
import { useList } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Markdown } from "../../markdown/markdown.tsx";
import { Section } from "../../ui/page.tsx";
import { Failure, Loaded } from "../../ui/states.tsx";
import { useOpenConversation } from "../chat/open-conversation.ts";
import classes from "./home.module.css";
import { messages } from "./messages.ts";

export default function Exercises() {
  const t = useMessages(messages);
  const exercises = useList(listExercises, { practice: true, limit: 4 });
  const open = useOpenConversation();
  if (exercises.data?.length === 0 && !exercises.error) return null;
  return (
    <Section title={t.exercises}>
      <Failure error={open.error} />
      <Loaded query={exercises}>
        {(items) => (
          <ul className={classes.list}>
            {items.map(({ id, mode, statement }) => (
              <li key={id} className={classes.exercise}>
                <div id={`exercise-${id}`} className={classes.statement}>
                  <Markdown>{statement}</Markdown>
                </div>
                <Button
                  variant="light"
                  size="md"
                  aria-describedby={`exercise-${id}`}
                  disabled={open.isPending}
                  onClick={() => open.mutate({ mode, exerciseId: id })}
                >
                  {t.work}
                </Button>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Section>
  );
}
