import { EventSourceParserStream } from "eventsource-parser/stream";
import {
  type AnyOperation,
  type ErrorBody,
  type InputOf,
  type Language,
  type Operation,
  type OutputOf,
  QifaError,
  type StreamOperation,
  type Upload,
} from "#contracts";

/** An operation's input, with a real file where the contract has an upload. */
export type Input<Op extends AnyOperation> = WithFile<InputOf<Op>>;
type WithFile<Fields> = { [Name in keyof Fields]: NonNullable<Fields[Name]> extends Upload ? File : Fields[Name] };

interface ApiOptions {
  /** Empty in the pages, which use their own origin and a cookie. */
  url?: string;
  token?: string;
  language?: Language;
}

export interface Api {
  call<Op extends Operation>(operation: Op, input: Input<Op>, signal?: AbortSignal): Promise<OutputOf<Op>>;
  /** Reads an operation that produces events. */
  events<Op extends StreamOperation>(
    operation: Op,
    input: Input<Op>,
    signal?: AbortSignal,
  ): AsyncGenerator<OutputOf<Op>>;
  /** The bare response, whatever its status; for downloads. */
  fetch<Op extends AnyOperation>(operation: Op, input: Input<Op>, signal?: AbortSignal): Promise<Response>;
}

/** Splits an input between the path, the query string and the body, as the gateway will merge them again. */
export function requestFor({ name, route }: AnyOperation, input: unknown) {
  if (!route) throw new Error(`${name} has no public route`);
  const { lastEventId, ...given } = input as Record<string, unknown>;
  const fields = new Map(Object.entries(given).filter(([, value]) => value !== undefined));
  const path = route.path.replace(/:(\w+)/g, (_, parameter: string) => {
    const value = String(fields.get(parameter));
    fields.delete(parameter);
    return encodeURIComponent(value);
  });
  const { method } = route;
  const headers: Record<string, string> = lastEventId ? { "last-event-id": String(lastEventId) } : {};

  const file = fields.get("file");
  const isUpload = file instanceof Blob;
  if (method !== "GET" && method !== "DELETE" && !isUpload) {
    const body = JSON.stringify(Object.fromEntries(fields));
    return { path, method, body, headers: { ...headers, "content-type": "application/json" } };
  }

  fields.delete("file");
  const pairs = [...fields].flatMap(([field, value]) =>
    [value].flat().map((item): [string, string] => [field, String(item)]),
  );
  const body = isUpload ? new FormData() : undefined;
  if (isUpload) body?.set("file", file);
  return { path: pairs.length > 0 ? `${path}?${new URLSearchParams(pairs)}` : path, method, body, headers };
}

/** Throws the API's error, if the response is one. */
export async function accepted(response: Response): Promise<Response> {
  if (response.ok) return response;
  // A reverse proxy in front of the gateway answers in HTML.
  const body = (await response.json().catch(() => ({}))) as { error?: ErrorBody };
  throw QifaError.from(body.error ?? { code: "unavailable", message: `The server answered ${response.status}.` });
}

/** Reads the events of a response that has been accepted. */
export async function* eventsIn<Op extends StreamOperation>({ body }: Response): AsyncGenerator<OutputOf<Op>> {
  // Older Safari cannot iterate a stream with `for await`.
  const reader = body?.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader();
  try {
    for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
      const { event, id, data } = read.value;
      yield { event, id, data: JSON.parse(data) } as OutputOf<Op>;
    }
  } finally {
    await reader?.cancel().catch(() => {});
  }
}

/** The public API, for the pages, the launcher, evaluations and tests. */
export function createApi({ url = "", token, language }: ApiOptions = {}): Api {
  const send: Api["fetch"] = (operation, input, signal) => {
    const { path, headers, ...request } = requestFor(operation, input);
    const identity = {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(language && { "accept-language": language }),
    };
    return fetch(url + path, { ...request, headers: { ...headers, ...identity }, signal });
  };

  return {
    fetch: send,

    async call(operation, input, signal) {
      const response = await accepted(await send(operation, input, signal));
      return (await response.json()) as OutputOf<typeof operation>;
    },

    async *events(operation, input, signal) {
      yield* eventsIn<typeof operation>(await accepted(await send(operation, input, signal)));
    },
  };
}
