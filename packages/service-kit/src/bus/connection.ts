import { connect, createInbox, type NatsConnection } from "@nats-io/transport-node";
import { inboxPrefix } from "#contracts/subjects";

const inboxPrefixes = new WeakMap<NatsConnection, string>();

/** A subject on which this connection may hear answers. */
export const newInbox = (nats: NatsConnection): string => createInbox(inboxPrefixes.get(nats));

export async function connectToNats(urls: string, name: string): Promise<NatsConnection> {
  const servers = urls.split(",").map((url) => new URL(url.trim()));
  const user = decodeURIComponent(servers[0]?.username ?? "");
  const pass = decodeURIComponent(servers[0]?.password ?? "");
  const prefix = inboxPrefix(pass ? user : name);
  const nats = await connect({
    name,
    inboxPrefix: prefix,
    servers: servers.map(({ host }) => host),
    ...(pass ? { user, pass } : { token: user || undefined }),
    // The client's default is to give up after ten tries.
    maxReconnectAttempts: -1,
    reconnectTimeWait: 250,
    // A paused server keeps its socket open; only missed pings reveal it.
    pingInterval: 5_000,
    // Otherwise every request captures a stack trace.
    noAsyncTraces: true,
  });
  inboxPrefixes.set(nats, prefix);
  return nats;
}
