import { config } from "zod";

// zod probes for `eval` as it builds a schema, which the content security policy would report as a violation.
config({ jitless: true });
