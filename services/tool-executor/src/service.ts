import { defineService } from "#service-kit";
import { serveCode } from "./code/serve-code.ts";
import { settings } from "./config.ts";
import { serveMaths } from "./maths/serve.ts";

export default defineService({
  name: "tool-executor",
  settings,
  async start(kit) {
    serveMaths(kit);
    await serveCode(kit);
  },
});
