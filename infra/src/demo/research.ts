import { createStudy, grantStudy } from "#contracts/research";
import type { Sample } from "./school.ts";

const STUDY = { name: "儿童的公平观（示例）", purpose: "观察儿童对公平的理解在对话中怎样变化" };

/** A study that the school has granted. It has no key until the researcher makes one. */
export const research: Sample = (school) =>
  school.once("study", async () => {
    const { id } = await (await school.as("researcher")).call(createStudy, STUDY);
    await (await school.as("admin")).call(grantStudy, { id, granted: true });
    return { id };
  });
