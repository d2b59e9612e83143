import { type Db, MongoClient, MongoServerError } from "mongodb";

export const REPLICA_SET = "qifa";
const AUTHENTICATION_FAILED = 18;

interface Auth {
  username: string;
  password: string;
}

/**
 * Takes a lone mongod one step towards being a primary that knows our user, and says whether it is there.
 * Each step starts from what the server reports, so a first start that was cut short is finished by the next.
 */
export async function becomePrimary(host: string, auth: Auth): Promise<boolean> {
  const config = { _id: REPLICA_SET, members: [{ _id: 0, host }] };
  const hello = await asAdmin(host, undefined, (admin) => admin.command({ hello: 1 }));
  if (hello.isWritablePrimary) return ensureUser(host, auth);
  if (hello.setName) return false;

  // It is new, or its configuration names the port that it had before. Until there is a user, loopback needs none.
  await asAdmin(host, (await canSignIn(host, auth)) ? auth : undefined, async (admin) => {
    const stored = await admin.command({ replSetGetConfig: 1 }).catch(() => undefined);
    if (!stored) await admin.command({ replSetInitiate: config });
    else if (stored.config.members[0].host !== host) {
      await admin.command({ replSetReconfig: { ...stored.config, ...config }, force: true });
    }
  });
  return false;
}

async function ensureUser(host: string, auth: Auth): Promise<true> {
  if (await canSignIn(host, auth)) return true;
  await asAdmin(host, undefined, (admin) =>
    admin.command({ createUser: auth.username, pwd: auth.password, roles: ["root"], mechanisms: ["SCRAM-SHA-256"] }),
  );
  return true;
}

async function canSignIn(host: string, auth: Auth): Promise<boolean> {
  try {
    await asAdmin(host, auth, (admin) => admin.command({ ping: 1 }));
    return true;
  } catch (error) {
    if (error instanceof MongoServerError && error.code === AUTHENTICATION_FAILED) return false;
    throw error;
  }
}

async function asAdmin<T>(host: string, auth: Auth | undefined, work: (admin: Db) => Promise<T>): Promise<T> {
  const client = new MongoClient(`mongodb://${host}`, { auth, directConnection: true, serverSelectionTimeoutMS: 2000 });
  try {
    return await work(client.db("admin"));
  } finally {
    await client.close();
  }
}
