export * from "./caller.ts";
export * from "./errors.ts";
export * from "./operation.ts";
export * from "./shapes.ts";
