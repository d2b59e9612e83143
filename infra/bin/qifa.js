#!/usr/bin/env node
import { checkSystem } from "./check-system.js";

checkSystem();
await import(new URL("../../dist/infra/src/cli.js", import.meta.url).href);
