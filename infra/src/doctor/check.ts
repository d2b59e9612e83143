import type { Client, Environment } from "#service-kit";

export interface Finding {
  subject: string;
  /** A `warning` costs some feature, and a `failure` sets the exit code. */
  status: "ok" | "warning" | "failure" | "skipped";
  detail: string;
  /** What to do about it. */
  remedy?: string;
}

export interface Patient {
  /** The settings in force, with the addresses of whatever a running `qifa start` started for itself. */
  env: Environment;
  /** How long any one answer is waited for. */
  patienceMs: number;
  /** A way to call the services, if NATS answers. */
  bus(): Promise<Client | undefined>;
}

export type Check = (patient: Patient) => Promise<Finding[]> | Finding[];

export const about = (subject: string) => ({
  ok: (detail: string): Finding => ({ subject, status: "ok", detail }),
  skipped: (detail: string): Finding => ({ subject, status: "skipped", detail }),
  warning: (detail: string, remedy: string): Finding => ({ subject, status: "warning", detail, remedy }),
  failure: (detail: string, remedy: string): Finding => ({ subject, status: "failure", detail, remedy }),
});

export const NOT_RUNNING = "Qifa is not running here. Start it, then ask again.";

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
