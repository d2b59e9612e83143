import { execa } from "execa";
import { expect, it } from "vitest";
import { parseAllDocuments } from "yaml";
import { fromRoot, version } from "#service-kit";
import { helm } from "../programs/catalogue.ts";
import { provide } from "../programs/provide.ts";
import { serviceNames } from "../services.ts";

const program = await provide(helm);
const DISTRICT = [
  "--kube-version=1.33.0",
  "--set=ingress.host=qifa.district.test,backup.claim=backups,qdrantUrl=http://qdrant:6333,monitoring.podMonitor=true",
  "--set=backup.restore=before.backup",
  "--set=vllm.pools.chat.replicas=4,vllm.pools.chat.claim=models,vllm.pools.chat.cards=2",
  "--set=services.memory.replicas=5,services.safety.replicas=3,services.safety.autoscaling.enabled=false",
  '--set-json=settings={"QIFA_RATE_PER_MINUTE": 1000000}',
  `--set-file=monitoring.rules=${fromRoot("infra/observability/alerts.yml")}`,
];

async function render(...options) {
  const { stdout } = await execa(program, [
    "template",
    "qifa",
    fromRoot("helm/qifa"),
    "--namespace=schools",
    ...options,
  ]);
  return parseAllDocuments(stdout).flatMap((document) => document.toJS() ?? []);
}

const manifests = await render(...DISTRICT);
const find = (kind, name) => manifests.find((found) => found.kind === kind && found.metadata.name === `qifa-${name}`);
const podOf = (name) => find("Deployment", name).spec.template.spec;

it("passes helm lint", async () => {
  const { stdout } = await execa(program, ["lint", "--strict", fromRoot("helm/qifa"), ...DISTRICT]);
  expect(stdout).toContain("0 chart(s) failed");
});

it("renders only what Kubernetes' schemas allow", async () => {
  const all = [...manifests, ...(await render("--kube-version=1.33.0"))];
  const builtIn = all.filter(({ apiVersion }) => !apiVersion.startsWith("monitoring.coreos.com"));
  expect(builtIn.length).toBeGreaterThan(8 * serviceNames.length);
  for (const manifest of builtIn) {
    const { [manifest.kind]: Model } = await import(`kubernetes-models/${manifest.apiVersion}/${manifest.kind}`);
    const model = new Model(manifest);
    expect(() => model.validate(), `${manifest.kind} ${manifest.metadata.name}`).not.toThrow();
  }
});

it.each(serviceNames)("runs %s confined, with its own secret, budget and network policy", (name) => {
  const { containers, securityContext, volumes } = podOf(name);
  expect(containers).toMatchObject([
    {
      args: ["service", name],
      image: expect.stringContaining(`:${version}`),
      envFrom: [{ secretRef: { name: `qifa-${name}` } }],
      securityContext: {
        allowPrivilegeEscalation: false,
        readOnlyRootFilesystem: true,
        capabilities: { drop: ["ALL"] },
      },
    },
  ]);
  expect(securityContext.runAsNonRoot).toBe(true);
  expect(volumes.filter((volume) => !volume.emptyDir)).toEqual([]);
  expect(find("PodDisruptionBudget", name).spec.maxUnavailable).toBe(1);
  expect(find("NetworkPolicy", name).spec.egress.filter(({ to }) => !to?.length)).toEqual([]);
});

it("scales each service by itself", () => {
  expect(find("HorizontalPodAutoscaler", "memory").spec.minReplicas).toBe(5);
  expect(find("HorizontalPodAutoscaler", "gateway").spec.minReplicas).toBe(2);
  expect(find("HorizontalPodAutoscaler", "safety")).toBeUndefined();
  expect(find("Deployment", "safety").spec.replicas).toBe(3);
});

it("gives a pool its cards and minutes to load, and the proxy its address", () => {
  const [{ resources, startupProbe }] = podOf("vllm-chat").containers;
  expect(resources.limits["huawei.com/Ascend910"]).toBe("2");
  expect(startupProbe.periodSeconds * startupProbe.failureThreshold).toBe(20 * 60);
  expect(podOf("inference-proxy").containers[0].env).toEqual([
    { name: "MODEL_BASE_URL", value: "dns+http://qifa-vllm-chat.schools.svc:8000/v1" },
    { name: "MODEL_SLOTS", value: "10" },
    { name: "QIFA_RATE_PER_MINUTE", value: "1000000" },
  ]);
});

it("lets a pool of unquantised weights drop the default arguments", async () => {
  const rendered = await render(...DISTRICT, "--set-json=vllm.pools.chat.arguments=[]");
  expect(JSON.stringify(manifests)).toContain("--quantization");
  expect(JSON.stringify(rendered)).not.toContain("--quantization");
});

it("restores a backup only when told to, and only before an install", async () => {
  const { metadata, spec } = find("Job", "restore");
  expect(metadata.annotations["helm.sh/hook"]).toBe("pre-install");
  expect(spec.template.spec.containers[0].args).toEqual(["restore", "--replace", "before.backup"]);
  const usual = await render(...DISTRICT, "--set=backup.restore=");
  expect(usual.map(({ metadata }) => metadata.name)).not.toContain("qifa-restore");
});

it("names what a pool lacks", async () => {
  await expect(render("--set=vllm.pools.chat.replicas=1")).rejects.toThrow("vllm-chat needs a claim");
});
