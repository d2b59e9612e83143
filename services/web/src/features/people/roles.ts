import { useUser } from "../../shell/session.ts";

export const useIsAdmin = () => useUser().roles.includes("admin");
