import { jetstreamManager } from "@nats-io/jetstream";
import { BSON } from "mongodb";

const MONGODB_S_OWN = ["admin", "config", "local"];

async function* documents({ kit }) {
  const { databases } = await kit.db.admin().listDatabases();
  for (const { name } of databases.filter(({ name }) => !MONGODB_S_OWN.includes(name))) {
    for (const collection of await kit.db.client.db(name).collections()) {
      for await (const row of collection.find()) yield [collection.namespace, Buffer.from(BSON.serialize(row))];
    }
  }
}

/** Key-value buckets and object stores are streams too. */
async function* messages({ kit }) {
  const { streams } = await jetstreamManager(kit.nats);
  for await (const { config, state } of streams.list()) {
    for (let seq = Math.max(1, state.first_seq); seq <= state.last_seq; seq++) {
      const message = await streams.getMessage(config.name, { seq }).catch(() => null);
      if (message) yield [`nats.${config.name}`, Buffer.concat([Buffer.from(message.subject), message.data])];
    }
  }
}

/** Every collection and stream, of whatever service, that holds any of these texts. */
export async function placesHolding(stack, texts: string[]): Promise<string[]> {
  const places = new Set<string>();
  for (const source of [documents, messages]) {
    for await (const [place, bytes] of source(stack)) if (texts.some((text) => bytes.includes(text))) places.add(place);
  }
  return [...places].sort();
}
