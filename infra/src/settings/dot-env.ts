import { parse } from "dotenv";
import { LaunchError } from "../launch-error.ts";

/** Reads a .env file, and refuses one in which a setting would be silently lost or garbled. */
export function parseDotEnv(bytes: Buffer): Record<string, string> {
  if (bytes.includes(0)) throw new LaunchError(".env is saved as UTF-16. Save it as UTF-8.");
  const values = parse(bytes);
  for (const [index, line] of bytes
    .toString()
    .split(/\r\n?|\n/)
    .entries()) {
    const name = /^\s*(?:export\s+|set\s+)?([A-Z][A-Z\d]*_[A-Z\d_]+)/.exec(line.normalize("NFKC"))?.[1];
    const fault = name && faultIn(line, name, values[name]);
    if (fault) throw new LaunchError(`.env, line ${index + 1}: ${fault}`);
  }
  return values;
}

function faultIn(line: string, name: string, value: string | undefined): string | undefined {
  if (value === undefined) return `write it as ${name}=value, in plain letters and with a plain "=".`;
  if (value.includes("\uFFFD")) return `${name} is not in UTF-8. Save the file as UTF-8.`;
  if (/^[“‘]/.test(value)) return `${name} is in curly quotes. Use straight ones, or none.`;
  if (/^[^=]*=\s*[^\s"'`]*[^\s"'`#]#/.test(line)) return `${name} would be cut off at "#". Put its value in quotes.`;
  return undefined;
}
