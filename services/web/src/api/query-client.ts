import { MutationCache, QueryCache, QueryClient } from "@tanstack/react-query";
import { hasCode } from "#contracts";

export const sessionKey = ["session"];

/** A session that has run out leads back to the sign-in page, whichever request finds out. */
export function noticeSignOut(error: unknown) {
  if (hasCode(error, "unauthenticated")) void queryClient.invalidateQueries({ queryKey: sessionKey });
}

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeSignOut }),
  mutationCache: new MutationCache({ onError: noticeSignOut }),
  defaultOptions: {
    // A school's network often has no internet, which some browsers report as being offline.
    queries: {
      networkMode: "always",
      retry: (failures, error) => failures < 2 && hasCode(error, "unavailable", "timeout"),
    },
    mutations: { networkMode: "always" },
  },
});
