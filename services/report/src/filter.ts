import { QifaError } from "#contracts";
import type { ReportFilter } from "#contracts/reports";

/** The condition on a report's or an entry's facets. The driver leaves out whatever is undefined. */
export function matching({ modes, minAge, maxAge, ...dates }: ReportFilter) {
  const [since, until] = [dates.since, dates.until].map((moment) => (moment ? new Date(moment) : undefined));
  if (minAge && maxAge && minAge > maxAge) throw new QifaError("invalid_input", "minAge: must not be above maxAge");
  if (since && until && since >= until) throw new QifaError("invalid_input", "since: must be before until");
  return {
    mode: modes?.length ? { $in: modes } : undefined,
    age: minAge || maxAge ? { $gte: minAge, $lte: maxAge } : undefined,
    startedAt: since || until ? { $gte: since, $lt: until } : undefined,
  };
}
