import { keyBy } from "es-toolkit";
import { QifaError, type UserCaller } from "#contracts";
import { askSchool, createStudy, grantStudy, listStudies } from "#contracts/research";
import { newId } from "#service-kit";
import { logAct } from "../audit/audit.ts";
import { announceAccess, type Identity } from "../identity.ts";

export const noSuchStudy = () => new QifaError("not_found", "There is no such study.");

const visibleTo = ({ school, userId, roles }: UserCaller) => ({
  $or: [{ ownerId: userId }, ...(roles.includes("admin") ? [{ asked: school }] : [])],
});

export function serveStudies(identity: Identity): void {
  const { studies, schools, users, credentials } = identity;

  identity.serve(createStudy, async ({ name, purpose }, context) => {
    const { school, userId: ownerId } = context.user;
    const _id = newId();
    await logAct(identity, context, "study.create", { resourceId: _id });
    await studies.insertOne({
      _id,
      school,
      ownerId,
      name,
      purpose,
      asked: [school],
      granted: [],
      createdAt: new Date(),
    });
    return { id: _id };
  });

  identity.serve(askSchool, async ({ id, slug }, { user }) => {
    const own = { _id: id, ownerId: user.userId };
    if (!(await studies.findOne(own))) throw noSuchStudy();
    const school = await schools.findOne({ slug: slug.toLowerCase() });
    if (!school) throw new QifaError("invalid_input", "slug: no school signs in under this name");
    await studies.updateOne(own, { $addToSet: { asked: school._id } });
    return {};
  });

  identity.serve(grantStudy, async ({ id, granted }, context) => {
    const { school } = context;
    const change = granted ? { $addToSet: { granted: school } } : { $pull: { granted: school } };
    const study = await studies.findOneAndUpdate({ _id: id, asked: school }, change);
    if (!study) throw noSuchStudy();
    await announceAccess(identity, study.school, id);
    await logAct(identity, context, granted ? "study.grant" : "study.withdraw", { resourceId: id });
    return {};
  });

  identity.serve(listStudies, async (_, { user }) => {
    const found = await studies.find(visibleTo(user), { sort: { _id: -1 } }).toArray();
    const [asked, owners, keyed] = await Promise.all([
      schools.find({ _id: { $in: found.flatMap((study) => study.asked) } }).toArray(),
      users.find({ _id: { $in: found.map((study) => study.ownerId) } }).toArray(),
      credentials.distinct("studyId", { studyId: { $in: found.map((study) => study._id) } }),
    ]);
    const [schoolOf, ownerOf] = [keyBy(asked, ({ _id }) => _id), keyBy(owners, ({ _id }) => _id)];
    const items = found.map(({ _id, ownerId, createdAt, ...study }) => ({
      ...study,
      id: _id,
      researcher: {
        id: ownerId,
        name: ownerOf[ownerId]?.name ?? "",
        school: schoolOf[study.school]?.name ?? "",
        isOfThisSchool: study.school === user.school,
      },
      createdAt: createdAt.toISOString(),
      hasKey: keyed.includes(_id),
      schools: asked
        .filter((school) => study.asked.includes(school._id) && (ownerId === user.userId || school._id === user.school))
        .map(({ _id, slug, name }) => ({ slug, name, granted: study.granted.includes(_id) })),
    }));
    return { items, nextCursor: null };
  });
}
