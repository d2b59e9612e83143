import { once } from "node:events";
import { createServer } from "node:http";
import { collectDefaultMetrics } from "prom-client";
import { type Running, scrape } from "#service-kit";
import { LaunchError } from "../launch-error.ts";

/** What Prometheus and an orchestrator's probes call. It has a port of its own, so that it is never published. */
export async function openMonitor(services: Running, host: string, port: number): Promise<() => void> {
  collectDefaultMetrics();
  const pages = new Map<string | undefined, () => Promise<string>>([
    ["/metrics", scrape],
    // Restarting a service mends nothing while its database is down, so being alive asks for less than being ready.
    ["/live", async () => "live\n"],
    ["/ready", () => services.check().then(() => "ready\n")],
  ]);

  const server = createServer(async (request, response) => {
    const page = pages.get(request.url);
    const text = await page?.().catch(() => undefined);
    const status = text ? 200 : page ? 503 : 404;
    response.writeHead(status, { "content-type": "text/plain; version=0.0.4; charset=utf-8" }).end(text);
  });
  await once(server.listen(port, host), "listening").catch((error: Error) => {
    throw new LaunchError(`Cannot ${error.message}. Choose another QIFA_METRICS_PORT or QIFA_METRICS_HOST.`);
  });
  return () => server.close().closeAllConnections();
}
