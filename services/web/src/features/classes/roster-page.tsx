import { Button, FileButton, Text } from "@mantine/core";
import { Download, FileSpreadsheet } from "lucide-react";
import { type DragEvent, useRef, useState } from "react";
import { Link } from "react-router";
import { downloadRoster, importRoster } from "#contracts/people";
import { urlOf } from "../../api/client.ts";
import { useAction } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Page } from "../../ui/page.tsx";
import { Empty, Failure } from "../../ui/states.tsx";
import { Slips } from "../people/printouts.tsx";
import { messages } from "./messages.ts";
import { RosterPreview } from "./roster-preview.tsx";

export default function RosterPage() {
  const t = useMessages(messages);
  const action = useAction(importRoster);
  const [isPrinting, setPrinting] = useState(false);
  const forgetFile = useRef<() => void>(null);
  const { data: result, variables } = action;

  function preview(file: File | null | undefined) {
    if (file) action.mutate({ file, dryRun: true });
    // The mended file has the same name, and must still count as a new choice.
    forgetFile.current?.();
  }
  function drop(event: DragEvent) {
    event.preventDefault();
    preview(event.dataTransfer.files[0]);
  }

  if (result?.imported) {
    const slips = result.pupils.flatMap(({ code, studentNumber, ...pupil }) =>
      code ? { ...pupil, username: studentNumber, code } : [],
    );
    if (isPrinting) return <Slips slips={slips} onClose={() => setPrinting(false)} />;
    const actions = (
      <>
        {slips.length > 0 && (
          <Button variant="default" onClick={() => setPrinting(true)}>
            {t.printCodes}
          </Button>
        )}
        <Button component={Link} to="/school/classes">
          {t.toClasses}
        </Button>
      </>
    );
    return (
      <Page title={t.imported(result.pupils.length)} description={slips.length > 0 && t.codesHelp} actions={actions}>
        <RosterPreview result={result} />
      </Page>
    );
  }

  const chooser = (
    <FileButton resetRef={forgetFile} accept=".xlsx,.xls,.csv,.txt" onChange={preview}>
      {(props) => (
        <Button {...props} variant={result ? "default" : "filled"} loading={action.isPending}>
          {result ? t.chooseAnother : t.chooseFile}
        </Button>
      )}
    </FileButton>
  );
  const actions = result ? (
    <>
      {chooser}
      <Button
        disabled={result.problems.length > 0}
        onClick={() => variables && action.mutate({ file: variables.file })}
      >
        {t.importPupils(result.pupils.length)}
      </Button>
    </>
  ) : (
    <Button variant="subtle" component="a" href={urlOf(downloadRoster, {})} leftSection={<Download size={16} />}>
      {t.download}
    </Button>
  );
  return (
    <Page title={t.importRoster} description={result ? variables?.file.name : t.rosterHelp} actions={actions}>
      <Failure error={action.error} />
      {result ? (
        <RosterPreview result={result} />
      ) : (
        <Text component="div" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
          <Empty icon={FileSpreadsheet} action={chooser}>
            {t.dropHere}
          </Empty>
        </Text>
      )}
    </Page>
  );
}
