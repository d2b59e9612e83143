import { Button, Text } from "@mantine/core";
import { useParams } from "react-router";
import { getPupilResults, type PupilResults } from "#contracts/insight";
import { useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { useUser } from "../../shell/session.ts";
import { Page, Section } from "../../ui/page.tsx";
import { Failure, Loaded } from "../../ui/states.tsx";
import { HomeworkList } from "../assignments/homework-list.tsx";
import { useOpenConversation } from "../chat/open-conversation.ts";
import { ConversationsLink } from "../people/conversations-link.tsx";
import { ProfileLink } from "../profile/profile-link.tsx";
import { ActivityRow } from "./activity.tsx";
import { MasteryChart } from "./mastery.tsx";
import { messages } from "./messages.ts";
import { Notebook } from "./notebook.tsx";

function Results({ id, name, className, mastery, suggestion, homework, recent, notebook }: PupilResults) {
  const t = useMessages(messages);
  const isOwn = useUser().id === id;
  const lesson = useOpenConversation();
  const next = suggestion?.exercise;
  const work = isOwn && next && (
    <Button
      loading={lesson.isPending}
      onClick={() => lesson.mutate({ mode: next.mode, exerciseId: next.id, afresh: true })}
    >
      {t.work}
    </Button>
  );
  return (
    <Page
      title={name}
      description={className}
      actions={
        !isOwn && (
          <>
            <ConversationsLink pupilId={id} />
            <ProfileLink pupilId={id} />
          </>
        )
      }
    >
      <Failure error={lesson.error} />
      <MasteryChart {...{ mastery, suggestion }} action={work} />
      <Section title={t.homework}>
        {homework.length > 0 ? (
          <HomeworkList items={homework} pupilId={isOwn ? undefined : id} />
        ) : (
          <Text c="dimmed">{t.noHomework}</Text>
        )}
      </Section>
      {!isOwn && recent.length > 0 && (
        <Section title={t.recent}>
          {recent.map((activity) => (
            <ActivityRow key={activity.conversationId + activity.at} activity={activity} />
          ))}
        </Section>
      )}
      {!isOwn && (
        <Section title={t.notebook}>
          <Notebook entries={notebook} isOwn={false} />
        </Section>
      )}
    </Page>
  );
}

/** One page for the pupil, their guardians and their teachers. The service decides what each is sent. */
export default function PupilPage() {
  const { id = "" } = useParams();
  return <Loaded query={useOperation(getPupilResults, { id })}>{(results) => <Results {...results} />}</Loaded>;
}
