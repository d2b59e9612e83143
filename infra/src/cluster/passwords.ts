import { createHmac } from "node:crypto";

/** Every password follows from the cluster's one key, so a service that a later release adds needs no new secret. */
export const passwordOf = (key: string, server: string, user: string): string =>
  createHmac("sha256", key).update(`${server}/${user}`).digest("hex").slice(0, 48);

/** Puts a sign-in into an address. `URL` cannot, since MongoDB's may list several hosts. */
export const signedIn = (address: string, user: string, password: string): string =>
  address.replace(/:\/\/(?:[^/]*@)?/, `://${user}:${password}@`);

export const mongoUserOf = (service: string) => `qifa-${service}`;
