import { X509Certificate } from "node:crypto";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, it } from "vitest";
import { fromRoot, version } from "#service-kit";
import { temporaryFolder } from "#testing";
import { writeSecrets } from "../cluster/secrets.ts";
import { compose } from "../programs/catalogue.ts";
import { provide } from "../programs/provide.ts";
import { serviceNames } from "../services.ts";

const folder = await temporaryFolder();
writeSecrets(join(folder, "secrets"), { nats: "nats://nats:4222", mongodb: "mongodb://mongodb:27017/qifa" });

async function resolved(...overlays) {
  const files = ["docker-compose.yml", ...overlays].map((file) => `--file=${fromRoot(file)}`);
  const args = [...files, `--project-directory=${folder}`, "config", "--format=json"];
  return JSON.parse((await execa(await provide(compose), args, { env: { VLLM_WEIGHTS: "/models/tutor" } })).stdout)
    .services;
}

const alone = await resolved();
const overlaid = await resolved("infra/ascend/compose.yml", "infra/observability/compose.yml");

it("runs every service as its own NATS and MongoDB user, and traces it", () => {
  expect(
    Object.values(alone)
      .flatMap(({ command }) => (command?.[0] === "service" ? command[1] : []))
      .sort(),
  ).toEqual(serviceNames.toSorted());
  for (const name of serviceNames) {
    expect(overlaid[name].image).toContain(`:${version}`);
    expect(overlaid[name].environment).toMatchObject({
      NATS_URL: expect.stringContaining(`//${name}:`),
      MONGODB_URL: expect.stringContaining(`//qifa-${name}:`),
      OTEL_EXPORTER_OTLP_ENDPOINT: "http://collector:4318",
    });
  }
});

it("publishes nginx alone, whatever the overlays", () => {
  const isPublished = ({ ports = [] }) => ports.some(({ host_ip }) => host_ip !== "127.0.0.1");
  expect(Object.keys(overlaid).filter((name) => isPublished(overlaid[name]))).toEqual(["nginx"]);
});

it("limits every container's memory, and checks the health of those that stay up", () => {
  expect(Object.keys(overlaid).filter((name) => !overlaid[name].mem_limit)).toEqual([]);
  expect(Object.keys(alone).filter((name) => !alone[name].healthcheck)).toEqual(["mongodb-users"]);
});

it("gives the record no way out, and the replicas to the proxy alone", () => {
  expect(Object.keys(overlaid.memory.networks)).toEqual(["inside"]);
  expect(Object.keys(overlaid["inference-proxy"].networks)).toEqual(["inside", "models", "outside"]);
  expect(Object.keys(overlaid["replica-0"].networks)).toEqual(["models"]);
});

it("leaves Qdrant out when asked, so that a host which cannot run it still comes up healthy", async () => {
  const without = await resolved("infra/docker/without-qdrant.yml");
  expect(Object.keys(alone).filter((name) => !without[name])).toEqual(["qdrant"]);
  expect(without.knowledge.environment.QDRANT_URL).toBe("");
});

it("renews a certificate under the same authority", async () => {
  const certificate = (path) => new X509Certificate(readFileSync(join(folder, "secrets", path)));
  const issue = (...names) => execa(fromRoot("infra/nginx/issue-certificate"), names, { cwd: folder });
  await issue("old.school.test");
  const authority = certificate("ca/ca.crt");
  await issue("qifa.school.test", "192.0.2.5");

  const site = certificate("tls/fullchain.pem");
  expect(site.verify(authority.publicKey)).toBe(true);
  expect(site.subjectAltName).toBe("DNS:qifa.school.test, IP Address:192.0.2.5");
  await expect(issue("https://qifa.school.test")).rejects.toThrow("is not a host name");

  rmSync(join(folder, "secrets/ca/ca.key"));
  await expect(issue("qifa.school.test")).rejects.toThrow("Put the authority's key back");
});
