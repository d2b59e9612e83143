import { defineService } from "#service-kit";
import { serveCode } from "./code/serve-code.ts";
import { settings } from "./config.ts";

export default defineService({
  name: "tool-executor",
  settings,
  async start(kit) {
    await serveCode(kit);
  },
});
