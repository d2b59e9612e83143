import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import type { InputOf } from "#contracts";
import { listConversations, startConversation } from "#contracts/conversation";
import { call } from "../../api/client.ts";

/** Goes to a new conversation, or back to the user's own on that exercise. `afresh` always starts a new one. */
export function useOpenConversation() {
  const navigate = useNavigate();
  return useMutation({
    async mutationFn({ afresh, ...input }: InputOf<typeof startConversation> & { afresh?: boolean }) {
      const earlier = input.exerciseId && !afresh ? await call(listConversations, { ...input, limit: 1 }) : undefined;
      return earlier?.items[0] ?? call(startConversation, input);
    },
    onSuccess: ({ id }) => navigate(`/chat/${id}`),
  });
}
