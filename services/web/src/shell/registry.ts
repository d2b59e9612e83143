import { createContext, use } from "react";
import type { Feature, ForRoles } from "./feature.ts";
import { useUser } from "./session.ts";

export const Features = createContext<Feature[]>([]);

export function useIsShown() {
  const user = useUser();
  return ({ roles }: ForRoles) => !roles || roles.some((role) => user.roles.includes(role));
}

type Slot = "navigation" | "tabs" | "home" | "modes" | "chat";
type Contribution<S extends Slot> = NonNullable<Feature[S]>[number];

/** What every feature puts in one slot for the signed-in user. */
export function useContributions<S extends Slot>(slot: S): Contribution<S>[] {
  return use(Features)
    .flatMap((feature): Contribution<S>[] => feature[slot] ?? [])
    .filter(useIsShown());
}
