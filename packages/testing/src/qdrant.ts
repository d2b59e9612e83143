import { Ajv } from "ajv";
import Fastify from "fastify";

interface Point {
  id: string;
  vector: number[];
  payload: Record<string, unknown>;
}
interface Condition {
  key: string;
  match?: { value?: unknown; any?: unknown[] };
  range?: { gte?: number; lt?: number };
}
interface Body {
  points?: Point[];
  filter?: { must: Condition[] };
  query?: number[];
  limit?: number;
}
interface Specification {
  paths: Record<
    string,
    Record<
      string,
      { parameters?: { name: string }[]; requestBody?: { content: Record<string, { schema: { $ref: string } }> } }
    >
  >;
  components: { schemas: Record<string, object> };
}

function holds({ payload }: Point, { key, match, range }: Condition): boolean {
  if (match) return (match.any ?? [match.value]).includes(payload[key]);
  return Number(payload[key]) >= (range?.gte ?? -Infinity) && Number(payload[key]) < (range?.lt ?? Infinity);
}

/** Closes every object, so that a misspelt field, which Qdrant would ignore, is an error. */
function strictly(_: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  // Ajv takes OpenAPI's `nullable` only beside a type.
  if ("nullable" in value && !("type" in value)) return { type: "null" };
  return "properties" in value && "type" in value ? { additionalProperties: false, ...value } : value;
}

function checkerOf({ paths, components }: Specification) {
  const ajv = new Ajv({ strict: false, validateFormats: false });
  ajv.addSchema({ components: JSON.parse(JSON.stringify(components), strictly) }, "qdrant");
  return (method: string, path: string, query: object, body: unknown): string | undefined => {
    const operation = paths[path]?.[method];
    if (!operation) return `${method} ${path} is not in the specification`;
    const stray = Object.keys(query).find((name) => !operation.parameters?.some((known) => known.name === name));
    if (stray) return `${path} has no parameter ${stray}`;
    const schema = operation.requestBody?.content["application/json"]?.schema;
    return !schema || ajv.validate(`qdrant${schema.$ref}`, body) ? undefined : ajv.errorsText();
  };
}

/** The few calls of Qdrant that Qifa makes. Given Qdrant's OpenAPI document, it refuses any request that breaks it. */
export async function startQdrantStandIn(specification?: Specification) {
  const collections = new Map<string, Map<string, Point>>();
  const faultIn = specification && checkerOf(specification);
  const app = Fastify();

  function route(
    method: "get" | "put" | "post",
    path: string,
    answer: (name: string, body: Body, found: Point[]) => unknown,
  ) {
    app[method]<{ Params: { name: string }; Body: Body; Querystring: object }>(
      `/collections/:name${path}`,
      ({ params: { name }, query, body }, reply) => {
        const error = faultIn?.(method, `/collections/{collection_name}${path}`, query, body);
        if (error) return reply.code(400).send({ status: { error } });
        if (path !== "" && path !== "/exists" && !collections.has(name))
          return reply.code(404).send({ status: { error: "Not found" } });
        const all = [...(collections.get(name)?.values() ?? [])];
        const found = all.filter((point) => body?.filter?.must.every((condition) => holds(point, condition)) ?? true);
        return { status: "ok", time: 0, result: answer(name, body, found) };
      },
    );
  }

  const done = { status: "completed" };
  route("get", "/exists", (name) => ({ exists: collections.has(name) }));
  route("put", "", (name) => Boolean(collections.set(name, new Map())));
  route("put", "/index", () => done);
  route("post", "/points/count", (_, __, found) => ({ count: found.length }));
  route("put", "/points", (name, { points = [] }) => {
    for (const point of points) collections.get(name)?.set(point.id, point);
    return done;
  });
  route("post", "/points/delete", (name, _, found) => {
    for (const { id } of found) collections.get(name)?.delete(id);
    return done;
  });
  route("post", "/points/query", (_, { query = [], limit }, found) => ({
    points: found
      .map(({ id, vector, payload }) => ({
        id,
        payload,
        score: vector.reduce((sum, part, at) => sum + part * (query[at] ?? 0), 0),
      }))
      .sort((a, b) => b.score - a.score)
      .slice(0, limit),
  }));

  return { url: await app.listen({ host: "127.0.0.1", port: 0 }), close: () => app.close() };
}
