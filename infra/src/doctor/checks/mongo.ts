import { MongoClient } from "mongodb";
import { about, type Check, messageOf, NOT_RUNNING } from "../check.ts";

const { ok, skipped, failure } = about("MongoDB");

export const checkMongo: Check = async ({ env: { MONGODB_URL: url }, patienceMs }) => {
  if (!url) return [skipped(NOT_RUNNING)];
  let client: MongoClient | undefined;
  try {
    client = await MongoClient.connect(url, { serverSelectionTimeoutMS: patienceMs });
    const { setName, isWritablePrimary } = await client.db().command({ hello: 1 });
    // Unlike `hello`, this needs the sign-in to be good.
    await client.db().admin().listDatabases({ nameOnly: true });
    if (!setName) return [failure("It is not a replica set.", "Start mongod with --replSet, then run rs.initiate().")];
    if (!isWritablePrimary) return [failure("This member is not the primary.", "Name every member in MONGODB_URL.")];
    return [ok(`the primary of ${setName} answers`)];
  } catch (error) {
    const remedy = /auth/i.test(messageOf(error))
      ? "Correct the user, password and authSource in MONGODB_URL."
      : "Check that the server is up, and that MONGODB_URL names it.";
    return [failure(messageOf(error), remedy)];
  } finally {
    await client?.close();
  }
};
