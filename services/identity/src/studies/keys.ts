import { QifaError } from "#contracts";
import { authenticateStudy, issueStudyKey, revokeStudyKey, type StudyCredential } from "#contracts/research";
import { logAct } from "../audit/audit.ts";
import { announceAccess, type Identity } from "../identity.ts";
import { activeUser, mint } from "../sign-in/credentials.ts";
import { digest } from "../sign-in/secrets.ts";
import { noSuchStudy } from "./studies.ts";

const unknownKey = () => new QifaError("unauthenticated", "This is not the key of a study, or it has been revoked.");

export function serveStudyKeys(identity: Identity): void {
  const { studies, schools, credentials } = identity;

  async function studyOf(credential: StudyCredential) {
    if ("id" in credential) return studies.findOne({ _id: credential.id, ownerId: credential.ownerId });
    const held = "token" in credential ? digest(credential.token) : credential.digest;
    const key = await credentials.findOne({ digest: held, kind: "study" });
    return studies.findOne({ _id: key?.studyId ?? "" });
  }

  identity.serve(authenticateStudy, async (credential) => {
    const study = await studyOf(credential);
    const owner = study && (await activeUser(identity, study.ownerId));
    if (!study || !owner?.roles.includes("researcher")) throw "id" in credential ? noSuchStudy() : unknownKey();
    const granted = await schools.find({ _id: { $in: study.granted } }).toArray();
    return { id: study._id, ownerId: study.ownerId, schools: granted.map(({ _id, slug }) => ({ id: _id, slug })) };
  });

  identity.serve(issueStudyKey, async ({ id }, context) => {
    const { school, userId } = context.user;
    if (!(await studyOf({ id, ownerId: userId }))) throw noSuchStudy();
    const { token, row } = mint({ kind: "study", school, userId, studyId: id });
    await logAct(identity, context, "key.create", { resourceId: id });
    await credentials.insertOne(row);
    await credentials.deleteMany({ studyId: id, _id: { $lt: row._id } });
    await announceAccess(identity, school, id);
    return { token };
  });

  identity.serve(revokeStudyKey, async ({ id }, context) => {
    const { school, userId, roles } = context.user;
    const ownerId = roles.includes("admin") ? undefined : userId;
    if (!(await studies.findOne({ _id: id, school, ownerId }))) throw noSuchStudy();
    await credentials.deleteMany({ studyId: id });
    await announceAccess(identity, school, id);
    await logAct(identity, context, "key.revoke", { resourceId: id });
    return {};
  });
}
