import { expect, it } from "vitest";
import { parseDotEnv } from "./dot-env.ts";

const clean = { QIFA_PORT: "8081", QIFA_DATA_DIR: "/srv/启发" };

it.each([
  ["plainly", "QIFA_PORT=8081\nQIFA_DATA_DIR=/srv/启发\n"],
  ["by Notepad", "\uFEFFQIFA_PORT=8081\r\nQIFA_DATA_DIR=/srv/启发"],
  ["as for a shell", "export QIFA_PORT=8081 # 端口\n\n# MODEL_NAME\nexport QIFA_DATA_DIR='/srv/启发'\n"],
  ["with spaces", ' QIFA_PORT = 8081 \nQIFA_DATA_DIR = "/srv/启发"\n'],
])("reads a file written %s", (_, text) => {
  expect(parseDotEnv(Buffer.from(text))).toEqual(clean);
});

it.each([
  [Buffer.from("QIFA_PORT=8081", "utf16le"), /UTF-16/],
  [Buffer.from("# 设置\nQIFA_PORT＝8081"), /line 2: write it as QIFA_PORT=value/],
  [Buffer.from("set QIFA_PORT=8081"), /line 1: write it as QIFA_PORT=value/],
  [Buffer.from("MODEL_API_KEY=ab#cd"), /MODEL_API_KEY would be cut off at "#"/],
  [Buffer.from("MODEL_NAME=“qwen”"), /MODEL_NAME is in curly quotes/],
  [Buffer.from("QIFA_DATA_DIR=/srv/\xc6\xf4\xb7\xa2", "latin1"), /QIFA_DATA_DIR is not in UTF-8/],
])("refuses a file in which a setting would be lost, and says why (%#)", (bytes, message) => {
  expect(() => parseDotEnv(bytes)).toThrow(message);
});
