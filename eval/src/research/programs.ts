import type { Program } from "#infra/programs/provide";

// These try the researchers' stream: two as its clients, and one to make it a certificate.
export const grpcurl: Program = { command: "grpcurl", setting: "QIFA_GRPCURL", anyVersion: true, conda: ["grpcurl"] };

export const openssl: Program = { command: "openssl", setting: "QIFA_OPENSSL", anyVersion: true, conda: ["openssl"] };

export const grpcPython: Program = {
  command: "python3",
  setting: "QIFA_GRPC_PYTHON",
  conda: ["python=3.12", "grpcio", "grpcio-tools"],
};
