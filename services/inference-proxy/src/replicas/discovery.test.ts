import { expect, it } from "vitest";
import { discovery } from "./discovery.ts";

it("follows a name's addresses as they change, and keeps the last ones while DNS fails", async () => {
  let addresses = ["127.0.0.2", "127.0.0.3"];
  const resolve = async () => addresses.map((address) => ({ address, family: 4 }));
  const discover = discovery([{ url: "http://127.0.0.1:1/v1" }, { url: "dns+http://vllm:8000/v1", limit: 4 }], resolve);
  expect(await discover()).toEqual([
    { url: "http://127.0.0.1:1/v1" },
    { url: "http://127.0.0.2:8000/v1", host: "vllm:8000", limit: 4 },
    { url: "http://127.0.0.3:8000/v1", host: "vllm:8000", limit: 4 },
  ]);

  const afterScalingDown = ["http://127.0.0.1:1/v1", "http://127.0.0.3:8000/v1"];
  addresses = ["127.0.0.3"];
  expect((await discover()).map(({ url }) => url)).toEqual(afterScalingDown);
  addresses = undefined;
  expect((await discover()).map(({ url }) => url)).toEqual(afterScalingDown);
});
