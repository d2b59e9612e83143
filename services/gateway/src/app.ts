import cookie from "@fastify/cookie";
import helmet from "@fastify/helmet";
import multipart from "@fastify/multipart";
import Fastify, { type FastifyInstance } from "fastify";
import { publicOperations } from "#contracts/catalogue";
import type { Kit } from "#service-kit";
import { createDoor } from "./api/door.ts";
import { sendError } from "./api/errors.ts";
import { addHealthRoute } from "./api/health.ts";
import { openApiDocument } from "./api/openapi.ts";
import { addOperationRoute } from "./api/operation-route.ts";
import type { Settings } from "./config.ts";
import { addPages } from "./pages.ts";
import { addQq } from "./qq/route.ts";
import { addReplyRoutes } from "./replies/routes.ts";

export async function buildApp(kit: Kit<Settings>): Promise<FastifyInstance> {
  const app = Fastify({
    trustProxy: kit.settings.QIFA_TRUSTED_PROXIES ?? false,
    frameworkErrors: (error, _request, reply) => sendError(reply, error, kit.log),
    // Sharing a process with services that are loading, a plugin can look stuck when it is only waiting its turn.
    pluginTimeout: 0,
    // While draining, answers keep the API's own error form.
    return503OnClosing: false,
  });
  app.setErrorHandler((error, _request, reply) => sendError(reply, error, kit.log));
  // Only JSON and uploads are read. A form on another site can send plain text, but not JSON.
  app.removeContentTypeParser("text/plain");
  // Many clients name JSON on every request, even on a DELETE with no body.
  const parseJson = app.getDefaultJsonParser("error", "error");
  app.addContentTypeParser<string>("application/json", { parseAs: "string" }, (request, body, done) =>
    body === "" ? done(null) : parseJson(request, body, done),
  );

  await app.register(helmet, {
    // Schools often serve plain http on their own network, where these three would break the pages or do nothing.
    hsts: false,
    crossOriginOpenerPolicy: false,
    contentSecurityPolicy: {
      directives: {
        upgradeInsecureRequests: null,
        fontSrc: ["'self'", "data:"],
        imgSrc: ["'self'", "data:", "blob:"],
        styleSrc: ["'self'", "'unsafe-inline'"],
      },
    },
  });
  await app.register(cookie);
  await app.register(multipart);

  const door = await createDoor(app, kit);
  for (const operation of publicOperations) {
    if (!operation.route.handWritten) addOperationRoute(app, kit, door, operation);
  }
  addReplyRoutes(app, kit, door);
  await addQq(app, kit);
  addHealthRoute(app, kit);
  app.get("/api/openapi.json", openApiDocument);
  await addPages(app);
  return app;
}
