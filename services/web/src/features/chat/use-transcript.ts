import { useInfiniteQuery } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useMemo, useRef, useState } from "react";
import { getConversation, type Message } from "#contracts/conversation";
import { modelStatus } from "#contracts/inference";
import { call } from "../../api/client.ts";
import { keyOf, refresh } from "../../api/hooks.ts";
import { deliver } from "./deliver.ts";
import { type Exchange, type Outgoing, transcript, unanswered } from "./exchange.ts";

export function useRecord(id: string) {
  return useInfiniteQuery({
    queryKey: [...keyOf(getConversation), "pages", id],
    initialPageParam: undefined as string | undefined,
    queryFn: ({ pageParam: cursor, signal }) => call(getConversation, { id, cursor, limit: 30 }, signal),
    getNextPageParam: (page) => page.nextCursor,
    // A prepared reply may have gone out before safety's verdict, which can then add a notice.
    refetchInterval: ({ state }) => (state.data?.pages[0]?.messages.at(-1)?.source === "prepared" ? 15_000 : false),
  });
}

/** Messages that may not have reached the server. They outlast a reload, but not the tab or a sign-out. */
function outboxOf(conversationId: string) {
  const key = `qifa.outbox.${conversationId}`;
  const read = (): Outgoing[] => JSON.parse(sessionStorage.getItem(key) ?? "[]");
  const without = (id: string) => read().filter((kept) => kept.id !== id);
  return {
    read,
    add: (sent: Outgoing) => sessionStorage.setItem(key, JSON.stringify([...without(sent.id), sent])),
    remove: (id: string) => sessionStorage.setItem(key, JSON.stringify(without(id))),
  };
}

/** Joins the record to the replies under way, and sees each of the owner's messages through to its reply. */
export function useTranscript(conversationId: string, recorded: Message[], isOwn: boolean) {
  const [exchanges, setExchanges] = useState(new Map<string, Exchange>());
  const deliveries = useRef(new Map<string, AbortController>()).current;
  const outbox = outboxOf(conversationId);

  async function post(sent: Outgoing) {
    const delivery = new AbortController();
    deliveries.set(sent.id, delivery);
    outbox.add(sent);
    for await (const exchange of deliver(conversationId, sent, delivery.signal)) {
      setExchanges((all) => new Map(all).set(sent.id, exchange));
      if (exchange.phase !== "done") continue;
      outbox.remove(sent.id);
      await refresh(getConversation, modelStatus);
    }
  }

  function withdraw(id: string) {
    outbox.remove(id);
    setExchanges((all) => new Map([...all].filter(([other]) => other !== id)));
  }

  const resume = useEffectEvent((messages: Message[]) => {
    for (const sent of [...unanswered(messages), ...outbox.read()]) if (!deliveries.has(sent.id)) void post(sent);
    // Once on record an exchange is dropped, or it would come back as new when its turn leaves the latest page.
    const closed = new Set(messages.filter(({ status }) => status !== "streaming").map(({ replyTo }) => replyTo));
    setExchanges((all) => new Map([...all].filter(([id]) => !closed.has(id))));
  });
  useEffect(() => {
    if (isOwn) resume(recorded);
  }, [recorded, isOwn]);
  useEffect(
    () => () => {
      for (const delivery of deliveries.values()) delivery.abort();
    },
    [deliveries],
  );

  const lines = useMemo(() => transcript(recorded, [...exchanges.values()]), [recorded, exchanges]);
  return { lines, post, withdraw };
}
