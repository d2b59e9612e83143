import { Button, Group } from "@mantine/core";
import { useState } from "react";
import { Link, useNavigate, useParams } from "react-router";
import { getUser, issueCards, resetPassword, revokeCard, updateUser } from "#contracts/people";
import { useAction, useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { useUser } from "../../shell/session.ts";
import { Confirm } from "../../ui/confirm.tsx";
import { Page, Section } from "../../ui/page.tsx";
import { Failure, Loaded } from "../../ui/states.tsx";
import { PersonalData } from "../privacy/personal-data.tsx";
import { ProfileLink } from "../profile/profile-link.tsx";
import { ConversationsLink } from "./conversations-link.tsx";
import { messages } from "./messages.ts";
import { EditPersonForm } from "./person-form.tsx";
import { Cards, Slips } from "./printouts.tsx";
import { useIsAdmin } from "./roles.ts";

export default function PersonPage() {
  const t = useMessages(messages);
  const { id = "" } = useParams();
  const navigate = useNavigate();
  const isAdmin = useIsAdmin();
  const isAnother = useUser().id !== id;
  const query = useOperation(getUser, { id });
  const [dialog, setDialog] = useState<string>();
  const close = () => setDialog(undefined);
  const closing = { onSuccess: close };
  const reset = useAction(resetPassword, closing);
  const card = useAction(issueCards, closing);
  const revoke = useAction(revokeCard, closing);
  const update = useAction(updateUser, closing);

  const person = query.data;
  if (!person)
    return (
      <Page title={t.people}>
        <Loaded query={query}>{() => null}</Loaded>
      </Page>
    );
  if (reset.data) return <Slips slips={[{ ...person, ...reset.data }]} onClose={reset.reset} />;
  if (card.data) return <Cards cards={card.data.items} onClose={card.reset} />;

  const isPupil = person.roles.includes("pupil");
  const steps = [
    { label: t.reset, warning: t.resetWarning, action: reset, run: () => reset.mutate({ id }), shown: true },
    {
      label: t.newCard,
      warning: t.newCardWarning,
      action: card,
      run: () => card.mutate({ pupilIds: [id] }),
      shown: isPupil,
    },
    { label: t.revokeCard, warning: t.revokeWarning, action: revoke, run: () => revoke.mutate({ id }), shown: isPupil },
    {
      label: t.disable,
      warning: t.disableWarning,
      action: update,
      run: () => update.mutate({ id, disabled: true }),
      shown: isAdmin,
    },
  ].filter(({ shown }) => shown && !person.disabled);
  const facts = [
    ...person.roles.map((role) => t.roleNames[role]),
    person.className,
    person.username,
    ...person.children.map(({ name }) => `${t.children} ${name}`),
    person.disabled && t.disabled,
  ];
  const actions = (
    <>
      <Button variant="subtle" component={Link} to={`/school/audit?user=${id}`}>
        {t.audit}
      </Button>
      <Button variant="default" onClick={() => setDialog("edit")}>
        {t.edit}
      </Button>
    </>
  );

  return (
    <Page
      title={person.name}
      description={facts.filter(Boolean).join(" · ")}
      actions={
        <>
          {isAdmin && actions}
          {isPupil && <ConversationsLink pupilId={id} />}
          {isPupil && <ProfileLink pupilId={id} />}
        </>
      }
    >
      {isAnother && (
        <Section title={t.signingIn}>
          <Group gap="xs">
            {steps.map(({ label }) => (
              <Button key={label} variant="default" onClick={() => setDialog(label)}>
                {label}
              </Button>
            ))}
            {person.disabled && isAdmin && (
              <Button onClick={() => update.mutate({ id, disabled: false })}>{t.enable}</Button>
            )}
          </Group>
          {person.disabled && <Failure error={update.error} />}
        </Section>
      )}
      {isAdmin && isAnother && (
        <PersonalData person={person} onErased={() => navigate("/school/audit?show=erasures")} />
      )}
      {dialog === "edit" && <EditPersonForm person={person} onClose={close} />}
      {steps.map(({ label, warning, action, run }) => (
        <Confirm
          key={label}
          opened={dialog === label}
          title={label}
          label={label}
          action={action}
          onConfirm={run}
          onClose={close}
        >
          {warning}
        </Confirm>
      ))}
    </Page>
  );
}
