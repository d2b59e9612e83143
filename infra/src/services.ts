import type { ServiceName } from "#contracts";
import type { Service } from "#service-kit";

/**
 * Every service, callers before those they call, which is the order in which they stop.
 * Each is loaded only when it is to run.
 */
const loaders = {
  gateway: () => import("#services/gateway"),
  quality: () => import("#services/quality"),
  report: () => import("#services/report"),
  strategy: () => import("#services/strategy"),
  safety: () => import("#services/safety"),
  classroom: () => import("#services/classroom"),
  "tool-executor": () => import("#services/tool-executor"),
  knowledge: () => import("#services/knowledge"),
  memory: () => import("#services/memory"),
  identity: () => import("#services/identity"),
  "inference-proxy": () => import("#services/inference-proxy"),
} satisfies Partial<Record<ServiceName, () => Promise<{ default: Service }>>>;

export type RunnableService = keyof typeof loaders;
export const serviceNames = Object.keys(loaders) as RunnableService[];

export const loadService = async (name: RunnableService): Promise<Service> => (await loaders[name]()).default;
