import { Box } from "@mantine/core";
import { useParams } from "react-router";
import { Loaded } from "../../ui/states.tsx";
import { ChatSession } from "./chat-session.tsx";
import { useRecord } from "./use-transcript.ts";

export default function ChatPage() {
  const { id = "" } = useParams();
  const record = useRecord(id);
  const conversation = record.data?.pages[0];
  // Once it is on the page, a failed re-read must not push the lesson aside.
  if (conversation) return <ChatSession key={id} conversation={conversation} record={record} />;
  return (
    <Box maw={760} mx="auto" p="xl">
      <Loaded query={record}>{() => null}</Loaded>
    </Box>
  );
}
