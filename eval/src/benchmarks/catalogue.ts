import type { Benchmark } from "../runner/benchmark.ts";
import type { Catalogue } from "../runner/choose.ts";

export const benchmarks: Catalogue<Benchmark> = {
  "maths-answers": () => import("./maths/answers.ts"),
  "maths-load": () => import("./maths/load.ts"),
  sandbox: () => import("./sandbox.ts"),
  "proxy-overhead": () => import("./proxy/overhead.ts"),
  "proxy-routing": () => import("./proxy/routing.ts"),
  "proxy-servers": () => import("./proxy/real-servers.ts"),
  "proxy-fairness": () => import("./proxy/fairness.ts"),
  "proxy-faults": () => import("./proxy/faults.ts"),
  "proxy-cancellation": () => import("./proxy/cancellation.ts"),
  classroom: () => import("./classroom.ts"),
  school: () => import("./school.ts"),
  "long-conversation": () => import("./long-conversation.ts"),
  "first-sentence": () => import("./district/first-sentence.ts"),
  capacity: () => import("./district/capacity.ts"),
  district: () => import("./district/district.ts"),
  harness: () => import("./harness.ts"),
  tools: () => import("./tools.ts"),
  turn: () => import("./turn.ts"),
  "research-live": () => import("./research/live.ts"),
  "research-replay": () => import("./research/replay.ts"),
  incidents: () => import("./incidents.ts"),
  "knowledge-search": () => import("./knowledge/search.ts"),
  "knowledge-keywords": () => import("./knowledge/keywords.ts"),
  "knowledge-import": () => import("./knowledge/import.ts"),
};
