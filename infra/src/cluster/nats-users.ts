import type { ServiceName } from "#contracts";
import * as events from "#contracts/events";
import { cancelSubject, type EventType, eventSubject, inboxPrefix } from "#contracts/subjects";
import { EVENT_STREAM } from "#service-kit";

const BODIES = "qifa-bodies";
const EVERY_EVENT: EventType[] = Object.values(events);

/** An event belongs to the service that its protobuf package is named after, but for these. */
export function mayAnnounce(service: ServiceName, type: EventType): boolean {
  if (type === events.personErased) return true;
  if (type === events.replyDelayed) return service === "strategy";
  const [, area] = type.schema.typeName.split(".");
  return service === (area === "conversation" ? "memory" : area);
}

/** Of all events, only this one carries words. Quality reads them in the turns that it runs as tests. */
export const mayWatch = (service: ServiceName, type: EventType) =>
  type !== events.replyAdvanced || service === "gateway" || service === "quality";

/** Reading and acknowledging events, and passing large bodies. No service can delete, purge or reshape the events. */
const JETSTREAM = [
  "$JS.API.INFO",
  "$JS.ACK.>",
  "$JS.FC.>",
  ...[EVENT_STREAM, `OBJ_${BODIES}`].flatMap((stream) => [
    `$JS.API.STREAM.CREATE.${stream}`,
    `$JS.API.STREAM.INFO.${stream}`,
    `$JS.API.CONSUMER.CREATE.${stream}`,
    ...["CREATE", "INFO", "MSG.NEXT"].map((verb) => `$JS.API.CONSUMER.${verb}.${stream}.>`),
  ]),
  ...["STREAM.MSG.GET", "STREAM.PURGE", "DIRECT.GET"].map((verb) => `$JS.API.${verb}.OBJ_${BODIES}`),
  ...["CONSUMER.DELETE", "DIRECT.GET"].map((verb) => `$JS.API.${verb}.OBJ_${BODIES}.>`),
  `$O.${BODIES}.>`,
];

/** A service hears only the requests and answers that are meant for it, and announces only its own events. */
export function permissionsOf(service: ServiceName): { publish: string[]; subscribe: string[] } {
  const subjects = (may: typeof mayAnnounce) =>
    EVERY_EVENT.filter((type) => may(service, type)).map((type) => eventSubject(type));
  const betweenInstances = service === "inference-proxy" ? ["qifa.inference.>"] : [];
  return {
    publish: [
      "qifa.call.*.*",
      "qifa.cancel.*",
      "_INBOX.>",
      ...subjects(mayAnnounce),
      ...betweenInstances,
      ...JETSTREAM,
    ],
    subscribe: [
      `qifa.call.${service}.*`,
      cancelSubject(service),
      `${inboxPrefix(service)}.>`,
      ...subjects(mayWatch),
      ...betweenInstances,
    ],
  };
}

/** Enough for `qifa doctor`. */
export const DOCTOR = {
  publish: ["qifa.call.*.*", "qifa.cancel.*", "_INBOX.>", "$JS.API.INFO"],
  subscribe: [`${inboxPrefix("admin")}.>`],
};
