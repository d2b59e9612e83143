import { z } from "zod";
import { signedIn } from "./caller.ts";
import { operation } from "./operation.ts";
import { nothing } from "./shapes.ts";

const own = { owner: "gateway", roles: signedIn } as const;

export const getQqLink = operation({
  ...own,
  name: "get-qq-link",
  summary: "Say whether QQ is on, and which account is linked to one's own",
  route: { method: "GET", path: "/api/me/qq" },
  input: nothing,
  output: z.object({ enabled: z.boolean(), account: z.string().optional() }),
});

export const createQqCode = operation({
  ...own,
  name: "create-qq-code",
  summary: "Make a code that links the QQ account which sends `/link <code>` to the bot within ten minutes",
  route: { method: "POST", path: "/api/me/qq/code" },
  input: nothing,
  output: z.object({ code: z.string() }),
});

export const removeQqLink = operation({
  ...own,
  name: "remove-qq-link",
  summary: "Unlink one's QQ account",
  route: { method: "DELETE", path: "/api/me/qq" },
  input: nothing,
  output: nothing,
});
