import { randomInt } from "node:crypto";
import getPort, { portNumbers } from "get-port";

/** Below the ports that the kernel lends to outgoing connections, so that a killed member finds its own still free. */
export const lastingPort = (): Promise<number> =>
  getPort({ host: "127.0.0.1", port: portNumbers(randomInt(20_000, 32_000), 32_767) });
