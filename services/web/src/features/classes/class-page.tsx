import { Button } from "@mantine/core";
import { QrCode } from "lucide-react";
import { useState } from "react";
import { useParams } from "react-router";
import { inviteGuardians, issueCards, issueCodes, listClasses, listUsers } from "#contracts/people";
import { useAction, useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Confirm } from "../../ui/confirm.tsx";
import { Page } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { PeopleTable } from "../people/people-table.tsx";
import { Cards, Slips } from "../people/printouts.tsx";
import { useIsAdmin } from "../people/roles.ts";
import { ClassForm } from "./class-form.tsx";
import { ConsentForm } from "./consent-form.tsx";
import { messages } from "./messages.ts";

export default function ClassPage() {
  const t = useMessages(messages);
  const { id = "" } = useParams();
  const isAdmin = useIsAdmin();
  const classes = useOperation(listClasses, {});
  const pupils = useOperation(listUsers, { classId: id, limit: 500 });
  const [dialog, setDialog] = useState<"edit" | "consent" | "cards" | "codes" | "guardians">();
  const close = () => setDialog(undefined);
  const cards = useAction(issueCards, { onSuccess: close });
  const codes = useAction(issueCodes, { onSuccess: close });
  const invite = useAction(inviteGuardians, { onSuccess: close });

  if (cards.data) return <Cards cards={cards.data.items} onClose={cards.reset} />;
  if (codes.data) return <Slips slips={codes.data.items} onClose={codes.reset} />;
  if (invite.data) {
    const slips = invite.data.items.map(({ pupilName, ...slip }) => ({ ...slip, name: t.guardianOf(pupilName) }));
    return <Slips slips={slips} onClose={invite.reset} />;
  }
  const found = classes.data?.items.find((item) => item.id === id);
  if (!found)
    return (
      <Page title={t.classes}>
        <Loaded query={classes}>{() => t.noSuchClass}</Loaded>
      </Page>
    );

  const { name, pupilIds, teacherNames } = found;
  const isEmpty = pupilIds.length === 0;
  const actions = (
    <>
      {isAdmin && (
        <>
          <Button variant="default" onClick={() => setDialog("edit")}>
            {t.editClass}
          </Button>
          <Button variant="default" disabled={isEmpty} onClick={() => setDialog("guardians")}>
            {t.inviteGuardians}
          </Button>
          <Button variant="default" disabled={isEmpty} onClick={() => setDialog("consent")}>
            {t.recordConsent}
          </Button>
        </>
      )}
      <Button variant="default" disabled={isEmpty} onClick={() => setDialog("codes")}>
        {t.printCodes}
      </Button>
      <Button disabled={isEmpty} leftSection={<QrCode size={16} />} onClick={() => setDialog("cards")}>
        {t.printCards}
      </Button>
    </>
  );
  return (
    <Page
      title={name}
      description={`${t.pupils(pupilIds.length)} · ${teacherNames.join(" · ") || t.noTeacher}`}
      actions={actions}
    >
      <Loaded query={pupils} empty={t.noPupils}>
        {({ items }) => (
          <>
            <PeopleTable people={items} oneClass />
            {dialog === "consent" && <ConsentForm pupils={items} onClose={close} />}
          </>
        )}
      </Loaded>
      {dialog === "edit" && <ClassForm existing={found} onClose={close} />}
      <Confirm
        opened={dialog === "cards"}
        title={t.printCards}
        label={t.makeCards}
        action={cards}
        onConfirm={() => cards.mutate({ pupilIds })}
        onClose={close}
      >
        {t.cardsWarning}
      </Confirm>
      <Confirm
        opened={dialog === "guardians"}
        title={t.inviteGuardians}
        label={t.makeSlips}
        action={invite}
        onConfirm={() => invite.mutate({ id })}
        onClose={close}
      >
        {t.guardiansWarning}
      </Confirm>
      <Confirm
        opened={dialog === "codes"}
        title={t.printCodes}
        label={t.makeSlips}
        action={codes}
        onConfirm={() => codes.mutate({ pupilIds })}
        onClose={close}
      >
        {t.codesWarning}
      </Confirm>
    </Page>
  );
}
