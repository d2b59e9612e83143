import type { Kit } from "#service-kit";
import { currentTraits } from "../profile/traits.ts";
import type { Pasts } from "../recall/pasts.ts";
import { toMessages } from "../replies/present.ts";
import { ABOUT, LIGHT, type Store } from "../store.ts";
import { withheldFromHome } from "./access.ts";
import { forget } from "./digest.ts";
import { toConversation } from "./read.ts";

export function personalData(store: Store, pasts: Pasts): Parameters<Kit["personalData"]>[0] {
  const { conversations, turns, exchanges, traits, periods } = store;
  return {
    async erase(userId, { school }) {
      // A staff member's talk with the assistant about this pupil holds their name and results.
      for (const _id of await turns.distinct("conversationId", { school, [ABOUT]: userId })) {
        // Here it is the turns that lead to the rest, so they go last.
        await conversations.deleteOne({ _id });
        await forget(store, _id);
        await turns.deleteMany({ conversationId: _id });
      }
      const erasedConversations = await conversations.deleteMany({ school, userId });
      // By speaker, which also finds a turn that was being stored as its conversation went.
      const erasedTurns = await turns.deleteMany({ school, "speaker.userId": userId });
      const erasedTraits = await traits.deleteMany({ school, userId });
      await exchanges.deleteMany({ school, userId });
      await periods.deleteOne({ _id: userId, school });
      pasts.forget((id) => id === userId);
      return {
        conversations: erasedConversations.deletedCount,
        turns: erasedTurns.deletedCount,
        profile: erasedTraits.deletedCount,
      };
    },

    async expire(before, { school }) {
      // Turns go first: only their conversation leads to them if this has to be repeated.
      for await (const { _id } of conversations.find({ school, updatedAt: { $lt: before } })) {
        await turns.deleteMany({ conversationId: _id });
        await forget(store, _id);
        await conversations.deleteOne({ _id });
      }
    },

    async export(userId, context) {
      const { school } = context;
      const withheld = await withheldFromHome(userId, context);
      const _id = { $nin: withheld };
      const exported = [];
      for await (const conversation of conversations.find({ _id, school, userId }).sort({ updatedAt: 1 })) {
        const rows = await turns.find({ conversationId: conversation._id }, LIGHT).sort({ number: 1 }).toArray();
        exported.push({ ...toConversation(conversation), messages: rows.flatMap(toMessages) });
      }
      const profile = await currentTraits(store, school, userId);
      return {
        conversations: exported,
        profile: profile.filter(({ conversationId }) => !withheld.includes(conversationId)),
      };
    },
  };
}
