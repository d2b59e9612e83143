import { z } from "zod";
import { sandboxSettings } from "./code/settings.ts";

export const settings = z.object({ ...sandboxSettings.shape });
