import { Button } from "@mantine/core";
import { MessagesSquare } from "lucide-react";
import { Link } from "react-router";
import { useMessages } from "../../language/language.ts";
import { messages } from "./messages.ts";

export function ConversationsLink({ pupilId }: { pupilId: string }) {
  return (
    <Button
      variant="default"
      component={Link}
      to={`/school/people/${pupilId}/conversations`}
      leftSection={<MessagesSquare size={16} />}
    >
      {useMessages(messages).conversations}
    </Button>
  );
}
