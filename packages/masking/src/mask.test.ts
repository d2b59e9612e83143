import { expect, it } from "vitest";
import { findDetails, maskDetails } from "./index.ts";

it.each([
  ["打13812345678找我", "打[phone]找我"],
  ["电话 138 1234 5678。", "电话 [phone]。"],
  ["幺三八一二三四五六七八", "[phone]"],
  ["１３８１２３４５６７８", "[phone]"],
  ["家里电话是62345678", "家里电话是[phone]"],
  ["call me at (555) 123-4567", "call me at [phone]"],
  ["身份证11010520150101123X", "身份证[id-number]"],
  ["我家住在杭州市文三路12号3栋502，很近", "我家住在[address]，很近"],
  ["我住阳光小区三号楼二单元301", "我住[address]"],
  ["I live at 42 Maple Street, flat 3 with mum", "I live at [address] with mum"],
  ["我的qq是12345678，邮箱 a.b@example.com", "我的qq是[account]，邮箱 [email]"],
  ["我叫李小雨，今年八岁", "我叫[name]，今年八岁"],
  ["my name is Tom Reed and I am 9", "my name is [name] and I am 9"],
])("masks %s", (text, masked) => {
  expect(maskDetails(text)).toBe(masked);
});

it.each(["3.14159265358979", "2147483647 + 1", "我叫妈妈来看", "我住在北京", "坐3路车", "He walks 5 km down the road"])(
  "leaves %s alone",
  (text) => {
    expect(findDetails(text)).toEqual([]);
  },
);

it("masks the names it is given, with or without the family name, but not inside other words", () => {
  expect(maskDetails("王小明说小明和Ann在做Annual (a+b)", ["王小明", "Ann Lee", "", "(a"])).toBe(
    "[name]说[name]和[name]在做Annual [name]+b)",
  );
});
