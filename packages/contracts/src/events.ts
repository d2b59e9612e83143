import * as classroom from "#proto/classroom/v1/events";
import * as conversation from "#proto/conversation/v1/events";
import * as identity from "#proto/identity/v1/events";
import * as report from "#proto/report/v1/events";
import * as safety from "#proto/safety/v1/events";
import * as strategy from "#proto/strategy/v1/events";
import { eventType } from "./subjects.ts";

export const messageReceived = eventType("conversation", conversation.MessageReceivedSchema);
export const messageScreened = eventType("conversation", conversation.MessageScreenedSchema, { live: true });
export const messageScreenedLate = eventType("conversation", conversation.MessageScreenedLateSchema);
export const replyAdvanced = eventType("conversation", conversation.ReplyAdvancedSchema, { live: true });
export const replyDelayed = eventType("conversation", conversation.ReplyDelayedSchema, { live: true });
export const replyFinished = eventType("conversation", conversation.ReplyFinishedSchema);
export const conversationEnded = eventType("conversation", conversation.ConversationEndedSchema);

export const accessChanged = eventType("user", identity.AccessChangedSchema, { live: true });
export const researchConsentChanged = eventType("school", identity.ResearchConsentChangedSchema);
export const personErased = eventType("user", identity.PersonErasedSchema, { live: true });

export const incidentChanged = eventType("incident", safety.IncidentChangedSchema, { live: true });

export const exerciseChanged = eventType("exercise", classroom.ExerciseChangedSchema, { live: true });
export const progressChanged = eventType("user", classroom.ProgressChangedSchema, { live: true });
export const promptPublished = eventType("mode", strategy.PromptPublishedSchema, { live: true });
export const feedAdvanced = eventType("feed", report.FeedAdvancedSchema, { live: true });
