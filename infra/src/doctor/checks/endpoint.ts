import { z } from "zod";
import type { Environment } from "#service-kit";
import { settings as proxySettings } from "#services/inference-proxy/config";
import { discovery } from "#services/inference-proxy/replicas/discovery";
import { type Endpoint, fetchJson, Refusal } from "#services/inference-proxy/upstream/http";
import { sourceOf } from "../../settings/sources.ts";
import { about, type Finding, messageOf } from "../check.ts";

/** The names of the settings that describe a pool of replicas. */
interface PoolSettings {
  urls: "MODEL_BASE_URL" | "SAFETY_MODEL_BASE_URL" | "EMBEDDING_BASE_URL";
  name: string;
  key: string;
}

export interface Reached {
  endpoint: Endpoint;
  model: string;
  subject: string;
}

const modelList = z.object({ data: z.array(z.object({ id: z.string() })) });

export const isTimeout = (error: unknown): boolean => error instanceof Error && error.name === "TimeoutError";

/** Checks each replica's address, key and model name, then lets `examine` try those that pass. */
export async function eachReplica(
  pool: PoolSettings,
  { env, patienceMs }: { env: Environment; patienceMs: number },
  examine: (reached: Reached) => Promise<Finding[]>,
): Promise<Finding[]> {
  const urls = proxySettings.shape[pool.urls].safeParse(env[pool.urls]).data ?? [];
  const setting = (name: string) => `${name} (${env[name] ? `from ${sourceOf(name)}` : "not set"})`;

  async function reach(endpoint: Endpoint): Promise<Finding[]> {
    const subject = `replica ${new URL(endpoint.url).host}`;
    const { ok, failure } = about(subject);
    const named = env[pool.name];
    let listed: string[] = [];
    try {
      const body = await fetchJson(endpoint, "/models", { signal: AbortSignal.timeout(patienceMs) });
      listed = modelList.parse(body).data.map(({ id }) => id);
    } catch (error) {
      const said = messageOf(error);
      if (said.includes("API key"))
        return [failure("It refused the API key.", `Set ${setting(pool.key)} to the server's --api-key.`)];
      if (said === "status 503")
        return [failure("It is still loading its model.", "Wait, and read its log if this lasts over five minutes.")];
      const isNoList = error instanceof Refusal || error instanceof SyntaxError || error instanceof z.ZodError;
      if (!isNoList) {
        const detail = isTimeout(error) ? `No answer in ${patienceMs / 1000} s.` : `It cannot be reached: ${said}`;
        return [failure(detail, `Check that it is up, that no firewall is in the way, and ${setting(pool.urls)}.`)];
      }
      // With the name given, a server need not be able to list its models.
      if (!named || !endpoint.url.endsWith("/v1")) {
        return [
          failure("It has no list of models at that address.", `The URLs in ${setting(pool.urls)} usually end in /v1.`),
        ];
      }
    }
    const model = named || listed[0];
    if (!model) return [failure("It lists no model.", "Read its log.")];
    if (listed.length > 0 && !listed.includes(model)) {
      return [
        failure(
          `It has no model named "${model}".`,
          `Set ${setting(pool.name)} to ${listed.slice(0, 5).join(" or ")}, or unset it.`,
        ),
      ];
    }
    return [ok(`takes the key, and serves ${model}`), ...(await examine({ endpoint, model, subject }))];
  }

  const findings = urls.map(async (url) => {
    const endpoints = await discovery([{ url, apiKey: env[pool.key] }])();
    if (endpoints.length > 0) return (await Promise.all(endpoints.map(reach))).flat();
    return [about("replicas").failure(`${new URL(url).host} has no address in DNS.`, `Check ${setting(pool.urls)}.`)];
  });
  return (await Promise.all(findings)).flat();
}
