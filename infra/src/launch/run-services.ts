import { partition } from "es-toolkit";
import { MongoError } from "mongodb";
import type { z } from "zod";
import { type Environment, kitSettings, NewerDataError, type Running, type Service, startServices } from "#service-kit";
import { LaunchError } from "../launch-error.ts";
import { declaredSettings, settingsOf } from "../settings/declared.ts";
import { settingsInForce } from "../settings/in-force.ts";
import { sourceOf } from "../settings/sources.ts";

export const schemasOf = (services: Service[]): z.ZodObject[] => [
  kitSettings,
  ...services.map((service) => service.settings),
];

/** Checks and prints the settings, then starts the services. */
export async function runServices(services: Service[], otherSettings: z.ZodObject[] = []): Promise<Running> {
  const schemas = [...otherSettings, ...schemasOf(services)];
  for (const schema of schemas) settingsOf(schema);
  console.log(`${settingsInForce(declaredSettings(schemas), process.env, sourceOf)}\n`);
  const running = await startInStages(services, process.env).catch((error) => Promise.reject(explained(error)));

  const { QIFA_METRICS_HOST: host, QIFA_METRICS_PORT: port } = settingsOf(kitSettings);
  if (!port) return running;
  const closeMonitor = await (await import("./monitor.ts")).openMonitor(running, host, port);
  return { ...running, stop: () => running.stop().finally(closeMonitor) };
}

/** The gateway opens last, so that whoever sees it healthy finds every other service of this process answering. */
export async function startInStages(services: Service[], environment: Environment): Promise<Running> {
  const [gateways, others] = partition(services, ({ name }) => name === "gateway");
  const behind = await startServices(others, environment);
  const front = await startServices(gateways, environment).catch(async (error: unknown) => {
    await behind.stop();
    throw error;
  });
  return { stop: () => front.stop().then(behind.stop), check: () => front.check().then(behind.check) };
}

function explained(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  if ("syscall" in error && error.syscall === "listen") {
    return new LaunchError(`Cannot ${error.message}. Choose another QIFA_PORT or QIFA_HOST, or free that address.`);
  }
  if (error instanceof NewerDataError) return new LaunchError(error.message);
  if (error instanceof MongoError) return new LaunchError(`MongoDB failed: ${error.message}. Check MONGODB_URL.`);
  if (["ConnectionError", "AuthorizationError"].includes(error.name)) {
    return new LaunchError(`NATS failed: ${error.message}. Check NATS_URL.`);
  }
  return error;
}
