import { jetstreamManager } from "@nats-io/jetstream";
import { withTimeout } from "es-toolkit";
import { connectToNats } from "#service-kit";
import { about, type Check, messageOf, NOT_RUNNING } from "../check.ts";

const { ok, skipped, failure } = about("NATS");

export const checkNats: Check = async ({ env: { NATS_URL: url }, patienceMs }) => {
  if (!url) return [skipped(NOT_RUNNING)];
  try {
    const nats = await withTimeout(() => connectToNats(url, "doctor"), patienceMs);
    const hasJetStream = await jetstreamManager(nats).then(
      () => true,
      () => false,
    );
    const version = nats.info?.version;
    await nats.close();
    return [
      hasJetStream
        ? ok(`${version}, with JetStream`)
        : failure("JetStream is off.", "Start nats-server with --jetstream."),
    ];
  } catch (error) {
    const remedy = /authoriz/i.test(messageOf(error))
      ? "Correct the user and password in NATS_URL."
      : "Check that the server is up, and that NATS_URL is nats://user:password@host:4222.";
    return [failure(messageOf(error), remedy)];
  }
};
