import { createCipheriv, createDecipheriv, hash, randomBytes } from "node:crypto";

const CIPHER = "aes-256-gcm";
const keyFrom = (setting: string) => hash("sha256", setting, "buffer");

/** The connector's id is authenticated too, so a sealed secret that is copied to another connector does not open. */
export function seal(secret: string, key: string, connectorId: string): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv(CIPHER, keyFrom(key), nonce).setAAD(Buffer.from(connectorId));
  const sealed = Buffer.concat([cipher.update(secret), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), sealed]).toString("base64");
}

/** Undefined if it was sealed under another key. */
export function unseal(sealed: string, key: string, connectorId: string): string | undefined {
  const bytes = Buffer.from(sealed, "base64");
  try {
    const decipher = createDecipheriv(CIPHER, keyFrom(key), bytes.subarray(0, 12), { authTagLength: 16 });
    decipher.setAAD(Buffer.from(connectorId)).setAuthTag(bytes.subarray(12, 28));
    return Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString();
  } catch {
    return undefined;
  }
}

/** Systems echo credentials, in error messages above all. */
export function withoutSecret(text: string, secret: string | undefined): string {
  if (!secret) return text;
  const password = secret.slice(secret.indexOf(":") + 1);
  const forms = [secret, password]
    .filter(({ length }) => length >= 4)
    .flatMap((form) => [
      btoa(form).replace(/=+$/, ""),
      JSON.stringify(form).slice(1, -1),
      new URLSearchParams({ "": form }).toString().slice(1),
      encodeURIComponent(form),
      form,
    ]);
  return forms.reduce((rest, form) => rest.replaceAll(form, "***"), text);
}
