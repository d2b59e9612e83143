import { createHmac } from "node:crypto";

// `audience` is a study's id or, in the console, a researcher's. `secret` is the participant's.

const keyed = (secret: string, text: string) => createHmac("sha256", secret).update(text).digest("hex");

export const pupilPseudonym = (secret: string, audience: string): string => `p-${keyed(secret, audience).slice(0, 12)}`;

export const reportPseudonym = (secret: string, audience: string, reportId: string): string =>
  `r-${keyed(secret, `${audience} ${reportId}`).slice(0, 20)}`;
