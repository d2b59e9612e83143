import { create, fromBinary, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import { Client, credentials, Metadata } from "@grpc/grpc-js";
import {
  ResearchService,
  SubscribeRequestSchema,
  type SubscribeResponse,
  SubscribeResponseSchema,
} from "#proto/research/v1/research";

type Request = MessageInitShape<typeof SubscribeRequestSchema>;

/** Reads the researchers' stream on loopback, over a connection of its own, and leaves each message encoded. */
export async function* encodedStream(port: number, key: string, request: Request = {}): AsyncGenerator<Buffer> {
  const options = { "grpc.use_local_subchannel_pool": 1, "grpc.enable_http_proxy": 0 };
  const client = new Client(`127.0.0.1:${port}`, credentials.createInsecure(), options);
  const metadata = new Metadata();
  metadata.set("authorization", `Bearer ${key}`);
  const call = client.makeServerStreamRequest(
    `/${ResearchService.typeName}/${ResearchService.method.subscribe.name}`,
    (asked: Request) => Buffer.from(toBinary(SubscribeRequestSchema, create(SubscribeRequestSchema, asked))),
    (bytes) => bytes,
    request,
    metadata,
  );
  try {
    yield* call;
  } finally {
    // Cancelling is reported as an error, to nobody.
    call.on("error", () => {}).cancel();
    client.close();
  }
}

export async function* subscriber(...asked: Parameters<typeof encodedStream>): AsyncGenerator<SubscribeResponse> {
  for await (const bytes of encodedStream(...asked)) yield fromBinary(SubscribeResponseSchema, bytes);
}
