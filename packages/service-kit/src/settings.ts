import { z } from "zod";

export type Environment = Record<string, string | undefined>;

/** Marks a setting whose value start-up must mask. */
export const secret = <Schema extends z.ZodType>(schema: Schema): Schema => schema.meta({ secret: true });

export const kitSettings = z.object({
  NATS_URL: secret(z.string()).describe("NATS servers, comma-separated, with any credentials in the first"),
  MONGODB_URL: secret(z.string()).describe("A MongoDB replica set; its path is the prefix of the services' databases"),
  QIFA_LOG_LEVEL: z.enum(["debug", "info", "warn", "error", "silent"]).default("info").describe("How much is logged"),
  QIFA_METRICS_PORT: z.coerce.number().int().min(1).max(65_535).optional().describe("Opens /metrics, /live and /ready"),
  QIFA_METRICS_HOST: z.string().default("127.0.0.1").describe("The address on which that port listens"),
  OTEL_EXPORTER_OTLP_ENDPOINT: z.url().optional().describe("An OTLP/HTTP collector; unset, no trace is sent"),
});

export function readSettings<Schema extends z.ZodObject>(schema: Schema, environment: Environment): z.output<Schema> {
  // `NAME=` in a .env file means "not set".
  const parsed = schema.safeParse(Object.fromEntries(Object.entries(environment).filter(([, value]) => value)));
  if (!parsed.success) throw new Error(`A setting is wrong. ${describeIssues(parsed.error)}`);
  return parsed.data;
}

export function describeIssues({ issues }: z.ZodError): string {
  const named = issues
    .slice(0, 5)
    .map(({ path, message }) => (path.length ? `${path.join(".")}: ${message}` : message));
  return named.join("; ");
}
