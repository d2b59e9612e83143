import { keepPreviousData, skipToken, useInfiniteQuery, useMutation, useQuery } from "@tanstack/react-query";
import { delay } from "es-toolkit";
import { useEffect, useEffectEvent, useState } from "react";
import type { Input } from "#client";
import { type AnyOperation, hasCode, type Operation, type OutputOf, type StreamOperation } from "#contracts";
import { call, stream } from "./client.ts";
import { noticeSignOut, queryClient } from "./query-client.ts";

export const keyOf = (op: AnyOperation) => ["operation", op.owner, op.name];

/** Reads the named operations again, or all that are on the page. */
export async function refresh(...ops: AnyOperation[]) {
  const keys = ops.length > 0 ? ops.map(keyOf) : [["operation"]];
  await Promise.all(keys.map((queryKey) => queryClient.invalidateQueries({ queryKey })));
}

interface ReadOptions {
  refetchInterval?: number | false;
  staleTime?: number;
  /** Keeps the last result on the page while that for a new input loads, as a search box wants. */
  keepPrevious?: boolean;
}

/** Reads an operation. A `null` input waits. */
export function useOperation<Op extends Operation>(
  op: Op,
  input: Input<Op> | null,
  { keepPrevious, ...options }: ReadOptions = {},
) {
  return useQuery<OutputOf<Op>>({
    queryKey: [...keyOf(op), input],
    queryFn: input === null ? skipToken : ({ signal }) => call(op, input, signal),
    ...(keepPrevious && { placeholderData: keepPreviousData }),
    ...options,
  });
}

interface Paged {
  items: unknown[];
  nextCursor: string | null;
}
type ItemOf<Op extends Operation> = OutputOf<Op> extends { items: (infer Item)[] } ? Item : never;

/** Reads a paged list, whose `data` is every item loaded so far. */
export function useList<Op extends Operation>(
  op: Op,
  input: Input<Op>,
  { keepPrevious, ...options }: ReadOptions = {},
) {
  return useInfiniteQuery({
    queryKey: [...keyOf(op), "pages", input],
    initialPageParam: undefined as string | undefined,
    queryFn: async ({ pageParam: cursor, signal }) => (await call(op, { ...input, cursor }, signal)) as Paged,
    getNextPageParam: (page) => page.nextCursor,
    select: ({ pages }) => pages.flatMap((page) => page.items) as ItemOf<Op>[],
    placeholderData: keepPrevious ? keepPreviousData : undefined,
    ...options,
  });
}

interface ActionOptions<Op extends Operation> {
  onSuccess?(output: OutputOf<Op>, input: Input<Op>): unknown;
  /** What the action makes stale. Left out, everything on the page is read again. */
  refreshes?: AnyOperation[];
}

/** Calls an operation on `mutate(input)`. */
export function useAction<Op extends Operation>(op: Op, { onSuccess, refreshes }: ActionOptions<Op> = {}) {
  return useMutation({
    mutationFn: (input: Input<Op>) => call(op, input),
    async onSuccess(output, input) {
      await onSuccess?.(output, input);
      if (refreshes?.length !== 0) void refresh(...(refreshes ?? []));
    },
  });
}

/** Follows an SSE operation while the component is on the page, reconnecting from the last event's id. */
export function useEvents<Op extends StreamOperation>(
  op: Op,
  input: Input<Op> | null,
  onEvent: (event: OutputOf<Op>) => void,
) {
  const [error, setError] = useState<Error | null>(null);
  const handle = useEffectEvent(onEvent);
  // An input is compared by its content.
  const inputJson = JSON.stringify(input);
  useEffect(() => {
    const first: Input<Op> | null = JSON.parse(inputJson);
    if (first === null) return;
    const leaving = new AbortController();
    const { signal } = leaving;
    let resumed = first;
    void (async () => {
      while (!signal.aborted) {
        try {
          setError(null);
          for await (const event of stream(op, resumed, signal)) {
            const { id } = event as { id?: string };
            if (id) resumed = { ...first, lastEventId: id };
            handle(event);
          }
        } catch (failure) {
          if (!signal.aborted && failure instanceof Error) setError(failure);
          noticeSignOut(failure);
          if (hasCode(failure, "unauthenticated", "forbidden", "not_found", "invalid_input")) return;
        }
        await delay(3_000);
      }
    })();
    return () => leaving.abort();
  }, [op, inputJson]);
  return { error };
}
