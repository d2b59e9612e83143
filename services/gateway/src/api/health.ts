import type { FastifyInstance } from "fastify";
import { QifaError, type ServiceName } from "#contracts";
import { ping } from "#contracts/lifecycle";
import type { Kit } from "#service-kit";

// No model is among them: the tutor teaches without one.
const NEEDED_FOR_A_TURN: ServiceName[] = ["identity", "memory", "safety", "strategy", "classroom", "tool-executor"];

export function addHealthRoute(app: FastifyInstance, kit: Kit): void {
  app.get("/api/health", async () => {
    const pings = await Promise.allSettled(NEEDED_FOR_A_TURN.map((name) => kit.asService().call(ping(name), {})));
    const missing = NEEDED_FOR_A_TURN.filter((_, index) => pings[index]?.status === "rejected");
    if (missing.length > 0) throw new QifaError("unavailable", `Not ready: ${missing.join(", ")}.`);
    return { status: "ok" };
  });
}
