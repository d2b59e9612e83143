import { z } from "zod";
import { sandboxSettings } from "./code/settings.ts";
import { connectorSettings } from "./connectors/settings.ts";
import { mathsSettings } from "./maths/settings.ts";

export const settings = z.object({ ...sandboxSettings.shape, ...mathsSettings.shape, ...connectorSettings.shape });
