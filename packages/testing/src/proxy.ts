import { setMaxListeners } from "node:events";
import { expect, onTestFinished } from "vitest";
import { chat, listReplicas } from "#contracts/inference";
import { startReplica } from "#eval/replica/replica";
import { complete } from "#model";
import { startService } from "#service-kit";
import inferenceProxy from "#services/inference-proxy";

/** A simulated replica that lasts for one test. */
export async function replicaFor(options = {}) {
  const replica = await startReplica(options);
  onTestFinished(() => replica.close());
  return replica;
}

/** An inference proxy in front of these replicas, on the stack's bus, for one test. */
export async function proxyFor(stack, replicas, settings = {}) {
  const urls = replicas.map(({ url }) => url).join(",") || "none";
  const { stop } = await startService(inferenceProxy, { ...stack.settings, MODEL_BASE_URL: urls, ...settings });
  const leaving = new AbortController();
  setMaxListeners(0, leaving.signal);
  onTestFinished(() => {
    leaving.abort();
    return stop();
  });

  const input = ({ text = "你好", ...rest }) => ({
    priority: "live",
    purpose: "test",
    temperature: 0,
    maxTokens: 100,
    messages: [{ role: "user", content: text }],
    ...rest,
  });
  const operator = stack.kit.onBehalfOf({ caller: { kind: "operator" } }).asCaller;
  const pool = async () => (await operator.call(listReplicas, {})).pools[0];
  const states = async () => (await pool()).replicas.map(({ state }) => state);
  const expected = replicas.map(({ condition }) => (condition === "healthy" ? "ready" : "out"));
  await expect.poll(states, { interval: 10 }).toEqual(expected);

  return {
    stop,
    operator,
    pool,
    states,
    ask({ school = "a", signal = leaving.signal, ...rest } = {}) {
      const asked = complete(stack.kit.asService(school), input(rest), { signal });
      // One that a test leaves waiting is cancelled when the test ends.
      asked.catch(() => {});
      return asked;
    },
    stream: ({ school = "a", signal = leaving.signal, ...rest } = {}) =>
      stack.kit.asService(school).stream(chat, input(rest), { signal }),
  };
}
