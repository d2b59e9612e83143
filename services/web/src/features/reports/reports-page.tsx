import { Button } from "@mantine/core";
import { Link } from "react-router";
import { listReports } from "#contracts/reports";
import { useList } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { useIsStaff } from "../../shell/session.ts";
import { Page } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { ExportMenu } from "./export-menu.tsx";
import { Filters, useFilters } from "./filters.tsx";
import { messages } from "./messages.ts";
import { ReportList } from "./report-list.tsx";

export default function ReportsPage() {
  const t = useMessages(messages);
  const isStaff = useIsStaff();
  const filters = useFilters();
  const list = useList(listReports, filters, { keepPrevious: true });
  const actions = (
    <>
      {filters.pupil && (
        <Button variant="default" component={Link} to="/reports">
          {t.allPupils}
        </Button>
      )}
      {isStaff && <ExportMenu {...filters} />}
    </>
  );
  return (
    <Page title={t.reports} description={t.reportsHelp} actions={actions}>
      <Filters key={filters.pupil} searchable />
      <Loaded query={list} empty={t.none}>
        {(items) => <ReportList items={items} />}
      </Loaded>
    </Page>
  );
}
