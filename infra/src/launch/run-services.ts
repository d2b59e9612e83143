import { MongoError } from "mongodb";
import type { z } from "zod";
import { kitSettings, type Running, type Service, startServices } from "#service-kit";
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
  return startServices(services, process.env).catch((error) => Promise.reject(explained(error)));
}

function explained(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  if ("syscall" in error && error.syscall === "listen") {
    return new LaunchError(`Cannot ${error.message}. Choose another QIFA_PORT or QIFA_HOST, or free that address.`);
  }
  if (error instanceof MongoError) return new LaunchError(`MongoDB failed: ${error.message}. Check MONGODB_URL.`);
  if (["ConnectionError", "AuthorizationError"].includes(error.name)) {
    return new LaunchError(`NATS failed: ${error.message}. Check NATS_URL.`);
  }
  return error;
}
