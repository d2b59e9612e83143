import type { Program } from "./provide.ts";

export const natsServer: Program = {
  command: "nats-server",
  setting: "QIFA_NATS_SERVER",
  debian: { packages: ["nats-server"], path: "usr/sbin/nats-server" },
  conda: ["nats-server>=2.9"],
};

// Held to one release series, because a mongod opens only the files of its own series and the one before.
export const mongod: Program = { command: "mongod", setting: "QIFA_MONGOD", conda: ["mongodb=8.0"] };

export const python: Program = { command: "python3", setting: "QIFA_PYTHON", conda: ["python=3.12", "sympy=1.14"] };

export const bubblewrap: Program = { command: "bwrap", setting: "QIFA_BWRAP", conda: ["bubblewrap>=0.8"] };

export const llamaServer: Program = {
  command: "llama-server",
  setting: "QIFA_LLAMA_SERVER",
  conda: ["llama.cpp>=8000 cpu*"],
};

export const ruff: Program = { command: "ruff", setting: "QIFA_RUFF", conda: ["ruff=0.16"] };

export const helm: Program = { command: "helm", setting: "QIFA_HELM", conda: ["kubernetes-helm>=3.14"] };

export const compose: Program = { command: "docker-compose", setting: "QIFA_COMPOSE", conda: ["docker-compose>=2.24"] };

export const promtool: Program = {
  command: "promtool",
  setting: "QIFA_PROMTOOL",
  anyVersion: true,
  debian: { packages: ["prometheus"], path: "usr/bin/promtool" },
};

export const chromium: Program = {
  command: "chromium",
  setting: "QIFA_CHROMIUM",
  anyVersion: true,
  debian: {
    packages: ["chromium", "fontconfig-config", "fonts-wqy-microhei"],
    path: "usr/lib/chromium/chromium",
    env: { FONTCONFIG_PATH: "etc/fonts", XDG_DATA_HOME: "usr/share" },
  },
};
