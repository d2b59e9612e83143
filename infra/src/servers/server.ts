import type { Child } from "../processes/child.ts";

/** A server of ours on a loopback port. Its URL carries its credentials. */
export interface Server extends Pick<Child, "stop" | "crashed"> {
  url: string;
}
