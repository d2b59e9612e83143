import { useQuery } from "@tanstack/react-query";
import { createContext, use } from "react";
import { hasCode, type OutputOf } from "#contracts";
import { signOut, whoAmI } from "#contracts/identity";
import { call } from "../api/client.ts";
import { useAction } from "../api/hooks.ts";
import { queryClient, sessionKey } from "../api/query-client.ts";

type User = OutputOf<typeof whoAmI>;

export const CurrentUser = createContext<User | null>(null);

async function readSession() {
  try {
    return await call(whoAmI, {});
  } catch (error) {
    if (hasCode(error, "unauthenticated")) return null;
    throw error;
  }
}

/** The signed-in user, or null. */
export const useSession = () => useQuery({ queryKey: sessionKey, queryFn: readSession, staleTime: 60_000 });

export function useUser(): User {
  const user = use(CurrentUser);
  if (!user) throw new Error("A public page has no user");
  return user;
}

export const useIsStaff = () => useUser().roles.some((role) => role !== "pupil" && role !== "guardian");

/** Call it once the cookie has changed. Tablets are shared, so nothing read for the last user may outlive this. */
export const forgetSession = () => queryClient.removeQueries();

export function useSignOut() {
  return useAction(signOut, {
    refreshes: [],
    onSuccess() {
      sessionStorage.clear();
      location.assign("/sign-in");
    },
  });
}
