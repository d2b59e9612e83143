import type { Program } from "#infra/programs/provide";

// These try the researchers' stream: one as its client, and one to make it a certificate.
export const grpcurl: Program = { command: "grpcurl", setting: "QIFA_GRPCURL", anyVersion: true, conda: ["grpcurl"] };

export const openssl: Program = { command: "openssl", setting: "QIFA_OPENSSL", anyVersion: true, conda: ["openssl"] };
