import { defineService } from "#service-kit";
import { serveAudit } from "./audit/audit.ts";
import { serveClasses } from "./classes/classes.ts";
import { servePromotion } from "./classes/promotion.ts";
import { settings } from "./config.ts";
import { serveConsent } from "./consent/consent.ts";
import { serveAccounts } from "./people/accounts.ts";
import { serveGuardians } from "./people/guardians.ts";
import { serveLookUps } from "./people/look-ups.ts";
import { startErasure } from "./privacy/erasure.ts";
import { serveExport } from "./privacy/export.ts";
import { enforceRetention } from "./privacy/retention.ts";
import { serveRosters } from "./roster/rosters.ts";
import { serveSafeguarding } from "./schools/safeguarding.ts";
import { serveSchools } from "./schools/schools.ts";
import { serveDirectory } from "./sign-in/directory.ts";
import { serveKeys } from "./sign-in/keys.ts";
import { serveLinks } from "./sign-in/links.ts";
import { servePasswordChanges } from "./sign-in/password-changes.ts";
import { serveSessions } from "./sign-in/sessions.ts";
import { serveSignIn } from "./sign-in/sign-in.ts";
import { migrations, openStore } from "./store.ts";
import { serveStudyKeys } from "./studies/keys.ts";
import { serveStudies } from "./studies/studies.ts";

export default defineService({
  name: "identity",
  settings,
  migrations,
  async start(kit) {
    const identity = { ...kit, ...openStore(kit.db) };
    // First, so that nobody whom a restore brought back can sign in.
    await startErasure(identity);
    serveExport(identity);
    enforceRetention(identity);
    serveConsent(identity);
    serveAudit(identity);

    serveSchools(identity);
    serveSafeguarding(identity);
    serveAccounts(identity);
    serveGuardians(identity);
    serveLookUps(identity);
    serveClasses(identity);
    servePromotion(identity);
    serveRosters(identity);

    serveSignIn(identity);
    serveSessions(identity);
    serveLinks(identity);
    serveKeys(identity);
    servePasswordChanges(identity);
    serveDirectory(identity);

    serveStudies(identity);
    serveStudyKeys(identity);
  },
});
