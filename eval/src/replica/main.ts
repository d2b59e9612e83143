// Simulated replicas in a process of their own, for benchmarks. Its one argument is a `Launch`, as JSON.
import { type Profile, startReplica } from "./replica.ts";
import { tutoring } from "./tutoring.ts";

export interface Launch {
  ports: number[];
  profile?: Partial<Profile>;
  /** The reply to every request. Without one, the replicas play a maths tutor. */
  reply?: string;
}

const { ports, profile, reply }: Launch = JSON.parse(process.argv[2] ?? "");
for (const port of ports) await startReplica({ port, profile, record: false, script: reply ? () => reply : tutoring });
