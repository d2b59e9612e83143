// Gets the programs ahead of the tests, where a slow download would count against a test's time limit.
import * as researchClients from "#eval/research/programs";
import { exitOnFailure } from "../launch-error.ts";
import * as catalogue from "../programs/catalogue.ts";
import { provide } from "../programs/provide.ts";
import { provideCompilers } from "../programs/sandbox-programs.ts";
import { programSettings } from "../programs/service-programs.ts";

const needed = Object.values({ ...catalogue, ...researchClients }).filter(
  (program) => program !== catalogue.llamaServer,
);
await Promise.all([programSettings(), provideCompilers(), ...needed.map(provide)]).catch(exitOnFailure);
