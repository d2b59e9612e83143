import { QifaError, type UserCaller } from "#contracts";
import { getExercise } from "#contracts/classroom";
import type { startConversation } from "#contracts/conversation";
import { type Handler, newId } from "#service-kit";
import { clip } from "../clip.ts";
import type { Store } from "../store.ts";

const TITLE_LENGTH = 80;

export const titleFrom = (text: string): string => clip(text.trim(), TITLE_LENGTH);

export function missingConsent(user: UserCaller): QifaError | undefined {
  if (user.mayUseTutor) return undefined;
  return new QifaError("consent_required", "A guardian's consent must be on record before this pupil uses the tutor.");
}

export const start =
  (store: Store): Handler<typeof startConversation> =>
  async ({ mode, exerciseId }, { school, user, asCaller }) => {
    const refusal = missingConsent(user);
    if (refusal) throw refusal;
    if (mode === "assistant" && !user.roles.some((role) => role !== "pupil" && role !== "guardian")) {
      throw new QifaError("forbidden", "The assistant is for staff.");
    }

    const exercise = exerciseId === undefined ? undefined : await asCaller.call(getExercise, { id: exerciseId });
    if (exercise && exercise.mode !== mode) {
      throw new QifaError("invalid_input", `mode: this exercise is for the ${exercise.mode} mode`);
    }

    const [id, now] = [newId(), new Date()];
    await store.conversations.insertOne({
      _id: id,
      school,
      userId: user.userId,
      mode,
      exerciseId,
      title: titleFrom(exercise?.statement ?? ""),
      hidden: false,
      createdAt: now,
      updatedAt: now,
    });
    return { id };
  };
