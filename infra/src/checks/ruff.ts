import { execa } from "execa";
import { ruff } from "../programs/catalogue.ts";
import { provide } from "../programs/provide.ts";

const check = await execa(await provide(ruff), ["check", "--no-cache", "."], { stdio: "inherit", reject: false });
process.exitCode = check.failed ? 1 : 0;
