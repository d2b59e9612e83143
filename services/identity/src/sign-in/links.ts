import { QifaError } from "#contracts";
import { createSignInLink, enterByLink } from "#contracts/identity";
import { issueCards, revokeCard } from "#contracts/people";
import { actOf, logAct, writeAudit } from "../audit/audit.ts";
import { announceAccess, type Identity } from "../identity.ts";
import { pupilsInReach, requireAll, userInReach } from "../people/care.ts";
import { peopleWhere } from "../people/person.ts";
import { DAY_MS } from "../store.ts";
import { activeUser, heldWith, mint, openSession } from "./credentials.ts";

/** A link and a card are both `/enter#<token>`. A link works once; a card works until it is revoked or replaced. */
export function serveLinks(identity: Identity): void {
  async function revokeCards(school: string, pupilIds: string[]) {
    await identity.credentials.deleteMany({
      school,
      userId: { $in: pupilIds },
      $or: [{ kind: "card" }, { via: "card" }],
    });
    for (const pupilId of pupilIds) await announceAccess(identity, school, pupilId);
  }

  identity.serve(enterByLink, async ({ token }) => {
    const credential =
      (await identity.credentials.findOne(heldWith(token, "card"))) ??
      (await identity.credentials.findOneAndDelete(heldWith(token, "link")));
    const user = credential && (await activeUser(identity, credential.userId));
    if (!user) throw new QifaError("unauthenticated", "This link or card no longer works. Ask for a new one.");
    const via = credential.kind === "card" ? "card" : "link";
    return { token: await openSession(identity, user, via), path: credential.path };
  });

  identity.serve(createSignInLink, async ({ userId, path }, context) => {
    const { school } = context;
    await requireAll(identity, [userId], { school }, "person");
    const { token, row } = mint({ kind: "link", school, userId, path, expiresAt: new Date(Date.now() + DAY_MS) });
    await logAct(identity, context, "link.create", { subjectId: userId });
    await identity.credentials.insertOne(row);
    return { token };
  });

  identity.serve(issueCards, async (input, context) => {
    const { school } = context;
    const pupilIds = await pupilsInReach(identity, context, issueCards, input.pupilIds);
    const pupils = await peopleWhere(identity, school, { _id: { $in: pupilIds } });
    const cards = pupils.map((pupil) => ({ pupil, ...mint({ kind: "card", school, userId: pupil.id }) }));
    await writeAudit(
      identity,
      pupilIds.map((subjectId) => actOf(context, "card.issue", { subjectId })),
    );
    await revokeCards(school, pupilIds);
    await identity.credentials.insertMany(cards.map(({ row }) => row));
    return { items: cards };
  });

  identity.serve(revokeCard, async ({ id }, context) => {
    await userInReach(identity, context, revokeCard, id);
    await revokeCards(context.school, [id]);
    await logAct(identity, context, "card.revoke", { subjectId: id });
    return {};
  });
}
