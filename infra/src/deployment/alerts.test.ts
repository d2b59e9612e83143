import { readFileSync } from "node:fs";
import { execa } from "execa";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { fromRoot } from "#service-kit";
import { scratchFolder } from "#testing/scratch";
import { promtool } from "../programs/catalogue.ts";
import { provide } from "../programs/provide.ts";
import { serviceNames } from "../services.ts";

const cwd = fromRoot("infra/observability");
const program = await provide(promtool);
const read = (file) => parse(readFileSync(`${cwd}/${file}`, "utf8"));

it("fires each alert when it should, and not before", async () => {
  expect((await execa(program, ["test", "rules", "alerts.test.yml"], { cwd })).stdout).toContain("SUCCESS");
  const tested = read("alerts.test.yml").tests.map(({ alert_rule_test }) => alert_rule_test[0].alertname);
  expect(tested).toEqual(read("alerts.yml").groups[0].rules.map(({ alert }) => alert));
});

it("scrapes every service", async () => {
  expect((await execa(program, ["check", "config", "prometheus.yml"], { cwd })).stdout).toContain("SUCCESS");
  expect(read("prometheus.yml").scrape_configs[0].dns_sd_configs[0].names.sort()).toEqual(serviceNames.toSorted());
});

it("charts only queries that Prometheus can read", async () => {
  const queries = read("grafana/dashboard.json").panels.flatMap(({ targets }) => targets);
  const rules = queries.map(({ expr }, index) => ({ record: `query_${index}`, expr }));
  const folder = scratchFolder({ "rules.yml": JSON.stringify({ groups: [{ name: "dashboard", rules }] }) });
  const { stdout } = await execa(program, ["check", "rules", "rules.yml"], { cwd: folder });
  expect(stdout).toContain(`SUCCESS: ${queries.length} rules`);
});
