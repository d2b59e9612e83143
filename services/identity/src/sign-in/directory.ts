import type { Client } from "ldapts";
import { QifaError } from "#contracts";
import { type Directory, getDirectory, setDirectory } from "#contracts/schools";
import { logAct } from "../audit/audit.ts";
import type { Identity } from "../identity.ts";
import { requireSchool } from "../schools/schools.ts";

const TIMEOUT_MS = 5_000;

/** Connects as the school's reading account. */
async function withDirectory<Result>(directory: Directory, work: (client: Client) => Promise<Result>): Promise<Result> {
  const ldap = await import("ldapts");
  const { url, unencrypted, caCertificate, bindDn, bindPassword } = directory;
  const { protocol, hostname } = new URL(url);
  const tls = { ca: caCertificate || undefined, host: hostname };
  const tlsOptions = protocol === "ldaps:" ? tls : undefined;
  const client = new ldap.Client({ url, tlsOptions, timeout: TIMEOUT_MS, connectTimeout: TIMEOUT_MS });
  try {
    if (!tlsOptions && !unencrypted) await client.startTLS(tls);
    await client.bind(bindDn, bindPassword);
    return await work(client);
  } finally {
    await client.unbind().catch(() => {});
  }
}

export async function directoryAccepts(directory: Directory, username: string, password: string): Promise<boolean> {
  // LDAP takes a bind without a password as an anonymous one, and lets it succeed.
  if (!password) return false;
  const { EqualityFilter, InvalidCredentialsError } = await import("ldapts");
  return withDirectory(directory, async (client) => {
    const filter = new EqualityFilter({ attribute: directory.usernameAttribute, value: username });
    const [entry, namesake] = (await client.search(directory.baseDn, { filter, attributes: ["1.1"] })).searchEntries;
    if (!entry || namesake) return false;
    return client.bind(entry.dn, password).then(
      () => true,
      (error: unknown) => (error instanceof InvalidCredentialsError ? false : Promise.reject(error)),
    );
  }).catch((cause: unknown) => {
    throw new QifaError("unavailable", "The school's directory cannot be reached.", { cause });
  });
}

export function serveDirectory(identity: Identity): void {
  identity.serve(getDirectory, async (_, { school }) => ({
    directory: (await requireSchool(identity, school)).directory ?? null,
  }));

  identity.serve(setDirectory, async ({ directory }, context) => {
    if (directory) {
      await withDirectory(directory, (client) => client.search(directory.baseDn, { scope: "base" })).catch(
        (cause: Error) => {
          const message = `The directory refused these settings (${cause.name}: ${cause.message.trim()}).`;
          throw new QifaError("invalid_input", message, { cause });
        },
      );
    }
    const change = directory ? { $set: { directory } } : { $unset: { directory: true as const } };
    await identity.schools.updateOne({ _id: context.school }, change);
    await logAct(identity, context, "directory.update");
    return {};
  });
}
