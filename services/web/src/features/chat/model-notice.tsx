import { modelStatus } from "#contracts/inference";
import { useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import classes from "./chat.module.css";
import { messages } from "./messages.ts";

export function ModelNotice() {
  const t = useMessages(messages);
  const answering = useOperation(modelStatus, {}, { refetchInterval: 60_000 }).data?.answering;
  const notices = { model: t.byModel, prepared: t.byPrepared };
  return (
    <p className={classes.notice} data-answering={answering}>
      {answering ? notices[answering] : t.isAi}
    </p>
  );
}
