import { readFile } from "node:fs/promises";
import { isIPv6 } from "node:net";
import { promisify } from "node:util";
import { Server, ServerCredentials, type ServerWritableStream } from "@grpc/grpc-js";
import { HealthImplementation } from "grpc-health-check";
import { ResearchService } from "#proto/research/v1/research";
import type { Kit } from "#service-kit";
import type { Settings } from "../config.ts";
import type { Subscribe } from "../feed/subscribe.ts";
import { answer } from "./call.ts";
import { reflection } from "./reflection.ts";

// A reader who has vanished without a word is found out by a ping.
const OPTIONS = { "grpc.keepalive_time_ms": 30_000, "grpc.max_receive_message_length": 128 * 1024 };
const FAREWELL_MS = 1_000;
const LOOPBACK = /^(127\.\d+\.\d+\.\d+|::1|localhost)$/;

async function credentialsFor(settings: Settings): Promise<ServerCredentials> {
  const { QIFA_GRPC_CERT_FILE: certificate, QIFA_GRPC_KEY_FILE: key, QIFA_HOST: host } = settings;
  if (certificate && key) {
    return ServerCredentials.createSsl(null, [
      { cert_chain: await readFile(certificate), private_key: await readFile(key) },
    ]);
  }
  if (certificate || key) throw new Error("Set both QIFA_GRPC_CERT_FILE and QIFA_GRPC_KEY_FILE, or neither.");
  if (LOOPBACK.test(host) || settings.QIFA_GRPC_PLAINTEXT) return ServerCredentials.createInsecure();
  throw new Error(
    `The gRPC stream would carry pupils' words unencrypted on ${host}. Set QIFA_GRPC_CERT_FILE and ` +
      "QIFA_GRPC_KEY_FILE or, behind a proxy that ends TLS, QIFA_GRPC_PLAINTEXT=true.",
  );
}

export async function openGrpc(kit: Kit<Settings>, subscribe: Subscribe): Promise<void> {
  const { QIFA_HOST: host, QIFA_GRPC_PORT: port } = kit.settings;
  const credentials = await credentialsFor(kit.settings);
  const server = new Server(OPTIONS);
  const { typeName, method } = ResearchService;
  const asItIs = (bytes: Buffer) => bytes;
  const handler = (call: ServerWritableStream<Buffer, Buffer>) =>
    kit.inBackground("streaming to a researcher", () => answer(kit, subscribe, call));
  server.register(`/${typeName}/${method.subscribe.name}`, handler, asItIs, asItIs, "serverStream");

  const health = new HealthImplementation({ "": "SERVING", [typeName]: "SERVING" });
  health.addToServer(server);
  reflection().addToServer(server);

  const address = `${isIPv6(host) ? `[${host}]` : host}:${port}`;
  await promisify(server.bindAsync.bind(server))(address, credentials).catch((cause: Error) => {
    throw new Error(`QIFA_GRPC_PORT: cannot listen on ${address}. ${cause.message}`, { cause });
  });

  kit.onStopping(async () => {
    for (const name of ["", typeName]) health.setStatus(name, "NOT_SERVING");
    // A reader who has stopped reading would never take its last status.
    const patience = setTimeout(() => server.forceShutdown(), FAREWELL_MS);
    await promisify(server.tryShutdown.bind(server))().finally(() => clearTimeout(patience));
  });
}
