import { Suspense, use } from "react";
import type { Message } from "#contracts/conversation";
import { useLanguage, useMessages } from "../../language/language.ts";
import { Markdown } from "../../markdown/markdown.tsx";
import { Features } from "../../shell/registry.ts";
import type { Exchange } from "./exchange.ts";
import { useChat, useMode } from "./extension.ts";
import classes from "./lines.module.css";
import { messages } from "./messages.ts";
import { Slot, useExtensions } from "./slot.tsx";

function Cards({ message }: { message: Message }) {
  const features = use(Features);
  return message.cards?.map(({ kind, data }, place) => {
    const Card = features.find(({ cards }) => cards?.[kind])?.cards?.[kind];
    return (
      Card && (
        <Suspense key={place}>
          <Card data={data} message={message} />
        </Suspense>
      )
    );
  });
}

export function Reply({ message, phase }: { message: Message; phase?: Exchange["phase"] }) {
  const t = useMessages(messages);
  const language = useLanguage();
  const tutor = useMode(useChat().conversation.mode)?.tutor?.[language] ?? t.tutor;
  const ReplyText = useExtensions().find(({ replyText }) => replyText)?.replyText;
  const isOpen = phase === "thinking" || phase === "waiting" || phase === "reconnecting";
  const needsCare = message.safetyLevel === "escalate" || message.safetyLevel === "caution";
  return (
    <article
      className={classes.reply}
      data-role="tutor"
      data-move={message.move}
      data-care={needsCare || undefined}
      aria-busy={isOpen}
    >
      <div className={classes.speaker}>
        <img src="/mark.svg" alt="" width={28} height={28} />
        <b>{tutor}</b>
        <span className={classes.label}>AI</span>
        {message.source === "prepared" && !isOpen && <span>{t.prepared}</span>}
      </div>
      <div className={classes.body}>
        {message.text && (
          <div className={classes.text}>
            <Suspense fallback={message.text}>
              {ReplyText ? <ReplyText message={message} /> : <Markdown>{message.text}</Markdown>}
            </Suspense>
          </div>
        )}
        <Cards message={message} />
        {isOpen ? (
          <div role="status" className={classes.progress}>
            <span className={classes.dots} aria-hidden>
              <i />
              <i />
              <i />
            </span>
            {t[phase]}
          </div>
        ) : (
          <div className={classes.actions}>
            <Slot name="messageActions" message={message} />
          </div>
        )}
      </div>
    </article>
  );
}
