import { connect, type NatsConnection } from "@nats-io/transport-node";

export function connectToNats(urls: string, name: string): Promise<NatsConnection> {
  const servers = urls.split(",").map((url) => new URL(url.trim()));
  const user = decodeURIComponent(servers[0]?.username ?? "");
  const pass = decodeURIComponent(servers[0]?.password ?? "");
  return connect({
    name,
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
}
