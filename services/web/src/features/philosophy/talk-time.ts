import { useQuery } from "@tanstack/react-query";
import { getTalkTime } from "#contracts/philosophy";
import { call } from "../../api/client.ts";
import { keyOf } from "../../api/hooks.ts";

// Soon while closed, so that a waiting class sees the teacher's click.
const ASK_AGAIN_MS = { closed: 5_000, open: 30_000, "used-up": 300_000, free: false } as const;

export function useTalkTime() {
  const { data } = useQuery({
    queryKey: keyOf(getTalkTime),
    queryFn: ({ signal }) => call(getTalkTime, {}, signal),
    refetchInterval: ({ state }) => ASK_AGAIN_MS[state.data?.state ?? "closed"],
  });
  const closure = data?.state === "closed" || data?.state === "used-up" ? data.state : undefined;
  return { closure, minutesLeft: data?.minutesLeft };
}
