import staticFiles from "@fastify/static";
import type { FastifyInstance } from "fastify";
import { QifaError } from "#contracts";
import { fromRoot } from "#service-kit";

export async function addPages(app: FastifyInstance): Promise<void> {
  await app.register(staticFiles, {
    root: fromRoot("dist", "web"),
    preCompressed: true,
  });

  // A built asset's name holds its digest, so it never changes.
  app.addHook("onSend", async (request, reply) => {
    if (request.url.startsWith("/api/")) reply.header("cache-control", "no-store");
    else if (request.url.startsWith("/assets/") && reply.statusCode === 200) {
      reply.header("cache-control", "public, max-age=31536000, immutable");
    }
  });

  app.setNotFoundHandler((request, reply) => {
    const isPage = request.method === "GET" && !/^\/(api|assets)\//.test(request.url);
    if (!isPage) throw new QifaError("not_found", "There is no such route.");
    return reply.sendFile("index.html");
  });
}
