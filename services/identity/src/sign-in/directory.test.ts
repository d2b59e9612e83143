import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import getPort from "get-port";
import { Client } from "ldapts";
import { afterAll, expect, it } from "vitest";
import { signIn } from "#contracts/identity";
import { getDirectory, setDirectory } from "#contracts/schools";
import { run, startChild } from "#infra/processes/child";
import { provide } from "#infra/programs/provide";
import { useStack } from "#testing";

const fromDebian = (command, path, extra = {}) =>
  provide({ command, setting: `QIFA_${command.toUpperCase()}`, debian: { packages: [command], path }, ...extra });

async function startSlapd(folder) {
  const [slapd, openssl] = [
    await fromDebian("slapd", "usr/sbin/slapd"),
    await fromDebian("openssl", "usr/bin/openssl", { anyVersion: true }),
  ];
  await mkdir(join(folder, "data"), { recursive: true });
  const certify =
    "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=ldap -addext subjectAltName=IP:127.0.0.1";
  await run(openssl, certify.split(" "), { cwd: folder });
  const reader = { bindDn: "cn=reader,o=school", bindPassword: "reading" };
  const config = `include ${join(slapd, "../../root/etc/ldap/schema/core.schema")}
TLSCertificateFile ${folder}/cert.pem
TLSCertificateKeyFile ${folder}/key.pem
allow bind_anon_dn
database ldif
directory ${folder}/data
suffix o=school
rootdn ${reader.bindDn}
rootpw ${reader.bindPassword}
`;
  await writeFile(join(folder, "slapd.conf"), config);
  const [url, secureUrl] = [`ldap://127.0.0.1:${await getPort()}`, `ldaps://127.0.0.1:${await getPort()}`];
  const child = startChild(slapd, ["-d", "none", "-f", join(folder, "slapd.conf"), "-h", `${url} ${secureUrl}`], {
    log: join(folder, "log"),
  });

  const client = new Client({ url });
  await child.until(() => client.bind(reader.bindDn, reader.bindPassword).then(() => true));
  await client.add("o=school", { objectClass: "organization", o: "school" });
  for (const cn of ["wang", "admin", "stranger"]) {
    await client.add(`cn=${cn},o=school`, { objectClass: "person", cn, sn: cn, userPassword: "目录密码" });
  }
  await client.unbind();
  const caCertificate = await readFile(join(folder, "cert.pem"), "utf8");
  return {
    ...child,
    secureUrl,
    directory: { url, ...reader, baseDn: "o=school", usernameAttribute: "cn", caCertificate },
  };
}

const stack = await useStack({ services: ["gateway", "identity"] });
const { directory, secureUrl, stop } = await startSlapd(join(stack.dataDir, "slapd"));
afterAll(stop);
const school = await stack.newSchool();
for (const username of ["wang", "wan*"]) await school.add("teacher", { username });
const connect = (changes = {}) => school.admin.call(setDirectory, { directory: { ...directory, ...changes } });
const statusOf = async (username, password) =>
  (await stack.anonymous.fetch(signIn, { school: school.slug, username, password })).status;

it.each([
  ["StartTLS", {}],
  ["ldaps", { url: secureUrl }],
  ["no encryption, where the admin chose so", { unencrypted: true, caCertificate: undefined }],
])("signs a teacher in with their directory password over %s", async (_, changes) => {
  await connect(changes);
  expect(await statusOf("wang", "目录密码")).toBe(200);
});

it.each([
  ["a wrong password", "wang", "wrong"],
  ["an empty password", "wang", ""],
  ["a wildcard for a username", "wan*", "目录密码"],
  ["someone whom the school has not added", "stranger", "目录密码"],
  ["the namesake of an account with its own password", "admin", "目录密码"],
])("refuses %s", async (_, username, password) => {
  expect(await statusOf(username, password)).toBe(401);
});

it("refuses settings that do not work, and never shows the reader's password", async () => {
  await expect(connect({ bindPassword: "wrong" })).rejects.toThrow("InvalidCredentials");
  await expect(connect({ caCertificate: undefined })).rejects.toThrow("self-signed");
  expect(JSON.stringify(await school.admin.call(getDirectory, {}))).not.toContain(directory.bindPassword);
});

it("says so when the directory is down, while the admin still gets in", async () => {
  await stop();
  expect(await statusOf("wang", "目录密码")).toBe(503);
  expect(await statusOf("admin", school.admin.password)).toBe(200);
});
