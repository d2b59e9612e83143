import { z } from "zod";

export const settings = z.object({
  QIFA_GRPC_PORT: z.coerce.number().int().min(1).max(65_535).optional().describe("Opens the researchers' gRPC stream"),
  QIFA_GRPC_CERT_FILE: z.string().optional().describe("The stream's TLS certificate chain, as PEM"),
  QIFA_GRPC_KEY_FILE: z.string().optional().describe("That certificate's private key, as PEM"),
  QIFA_GRPC_PLAINTEXT: z
    .stringbool()
    .default(false)
    .describe("Allows the stream without TLS beyond loopback, for a proxy that ends TLS in front of it"),
  QIFA_REPORT_SWEEP_SECONDS: z.coerce
    .number()
    .positive()
    .default(10)
    .describe("How often unwritten and pending reports are looked for"),
  QIFA_HOST: z.string().default("127.0.0.1").describe("The address to listen on"),
});
export type Settings = z.output<typeof settings>;
