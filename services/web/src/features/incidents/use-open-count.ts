import { useState } from "react";
import { followIncidents, getIncident, listIncidents } from "#contracts/incidents";
import { safeguardingStaff } from "#contracts/schools";
import { refresh, useEvents, useOperation } from "../../api/hooks.ts";
import { useUser } from "../../shell/session.ts";

/** An admin is on duty only until safeguarding staff are named. */
export function useIsOnDuty(): boolean {
  const { id, roles } = useUser();
  const rota = useOperation(safeguardingStaff, {}).data;
  return roles.includes("safeguarding") || Boolean(rota?.staff.some((person) => person.id === id));
}

/** Also keeps every incident on the page up to date. */
export function useOpenCount(): number {
  const [open, setOpen] = useState(0);
  useEvents(followIncidents, useIsOnDuty() ? {} : null, ({ data }) => {
    // Reading an incident is logged, so an open one is read again only when the count moves.
    void refresh(listIncidents, ...(data.open === open ? [] : [getIncident]));
    setOpen(data.open);
  });
  return open;
}
