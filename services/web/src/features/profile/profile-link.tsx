import { Button } from "@mantine/core";
import { NotebookPen } from "lucide-react";
import { Link } from "react-router";
import { useMessages } from "../../language/language.ts";
import { messages } from "./messages.ts";

export function ProfileLink({ pupilId }: { pupilId: string }) {
  return (
    <Button
      component={Link}
      to={`/pupils/${pupilId}/profile`}
      variant="default"
      leftSection={<NotebookPen size={16} />}
    >
      {useMessages(messages).title}
    </Button>
  );
}
