import { create, fromBinary, fromJsonString, toBinary, toJson } from "@bufbuild/protobuf";
import { QifaError } from "#contracts";
import type { Report } from "#contracts/reports";
import { followResearch, type Subscription } from "#contracts/research";
import { ReportSchema, SubscribeRequestSchema, SubscribeResponseSchema } from "#proto/research/v1/research";
import { parseInput } from "#service-kit";
import type { Delivery } from "../feed/pages.ts";

const encode = (response: Parameters<typeof create<typeof SubscribeResponseSchema>>[1]) =>
  toBinary(SubscribeResponseSchema, create(SubscribeResponseSchema, response));

/** What is the same for every study. A field that the contract has and the proto lacks is an error here. */
export const encodeReport = (report: Report): Uint8Array =>
  encode({ entry: { case: "report", value: fromJsonString(ReportSchema, JSON.stringify(report)) } });

export function encodeDelivery(delivery: Delivery<"protobuf">): Buffer {
  const cursor = String(delivery.cursor);
  // Protobuf reads two messages end to end as one, with their fields merged.
  if (delivery.kind === "report") {
    return Buffer.concat([encode({ cursor, entry: { case: "report", value: delivery.whose } }), delivery.body.value()]);
  }
  if (delivery.kind === "caught-up") return Buffer.from(encode({ cursor, entry: { case: "caughtUp", value: {} } }));
  return Buffer.from(encode({ cursor, entry: { case: "retraction", value: delivery.retraction } }));
}

/** The request's JSON form is the SSE route's input, so both are checked by one schema. */
export function decodeSubscription(bytes: Uint8Array): Subscription {
  let json: unknown;
  try {
    json = toJson(SubscribeRequestSchema, fromBinary(SubscribeRequestSchema, bytes));
  } catch (cause) {
    throw new QifaError("invalid_input", `This is not a valid SubscribeRequest: ${(cause as Error).message}`, {
      cause,
    });
  }
  return parseInput(followResearch, json);
}
