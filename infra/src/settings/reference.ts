import { homedir } from "node:os";
import { kitSettings } from "#service-kit";
import { loadService, serviceNames } from "../services.ts";
import { declaredSettings } from "./declared.ts";
import { launcherSettings } from "./launcher.ts";

/** Every declared setting as Markdown tables, each under the first to declare it. */
export async function settingsReference(): Promise<string> {
  const services = await Promise.all(serviceNames.map(loadService));
  const readers = [
    { name: "qifa start", settings: launcherSettings },
    { name: "Every service", settings: kitSettings },
    ...services,
  ];
  const listed = new Set<string>();
  const sections = readers.flatMap((reader) => {
    const rows = declaredSettings([reader.settings])
      .filter(({ name }) => !listed.has(name) && listed.add(name))
      .map(({ name, fallback, meaning }) => {
        const usual = fallback ? `\`${fallback.replace(`${homedir()}/`, "~/")}\`` : "";
        return `| \`${name}\` | ${usual} | ${meaning.replaceAll("|", "\\|")} |`;
      });
    const heading = [`### ${reader.name}`, "", "| Name | Default | Meaning |", "|---|---|---|"];
    return rows.length > 0 ? [[...heading, ...rows].join("\n")] : [];
  });
  return sections.join("\n\n");
}
