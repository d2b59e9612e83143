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
  ["138，1234，5678 或 tel13812345678", "[phone] 或 tel[phone]"],
  ["（0571）88886666、057188886666、+44 7700 900123", "[phone]、[phone]、[phone]"],
  ["１１０１０５２０１５０１０１１２３Ｘ和110105 2015 0101 123X", "[id-number]和[id-number]"],
  ["我的学号是 20230145，微信号 xiaoyumama，a＠qq。com", "我的学号是 [id-number]，微信号 [account]，[email]"],
  ["我家地址是朝阳区望京西园四区410楼1单元", "我家地址是[address]"],
  ["我叫李小雨今年八岁。小雨，你好", "我叫[name]今年八岁。[name]，你好"],
  ["大家都叫我豆豆，我妈妈叫刘芳。豆豆说得对", "大家都叫我[name]，我妈妈叫[name]。[name]说得对"],
  ["my brother is called Sam and my name is zoë", "my brother is called [name] and my name is [name]"],
])("masks %s", (text, masked) => {
  expect(maskDetails(text)).toBe(masked);
});

it.each([
  "3.14159265358979",
  "2147483647 + 1",
  "我叫妈妈来看",
  "我住在北京",
  "坐3路车",
  "妈妈叫弟弟吃饭",
  "老师叫我想想",
  "我是高中生",
  "我家住在5楼",
  "01010101010",
  "He walks 5 km down the road",
])("leaves %s alone", (text) => {
  expect(findDetails(text)).toEqual([]);
});

const REGISTER = [
  "王小明",
  "张 伟",
  "陈雨桐",
  "赵一凡（大）",
  "刘和平",
  "Ann Lee",
  "José García",
  "Will O'Brien",
  "Max Li",
  "",
];

it.each([
  ["王小明说小明和Ann在做Annual", "[name]说[name]和[name]在做Annual"],
  ["张伟、赵一凡和王 小 明", "[name]、[name]和[name]"],
  ["桐桐和小桐是一个人", "[name]和[name]是一个人"],
  ["ann, JOSE, garcia and o’brien", "[name], [name], [name] and [name]"],
  ["和平说，和平就是不打仗", "[name]说，和平就是不打仗"],
  ["Will said I will use max(a, b)", "[name] said I will use max(a, b)"],
  ["明明是平平的", "明明是平平的"],
])("masks the people whom it knows in %s", (text, masked) => {
  expect(maskDetails(text, REGISTER)).toBe(masked);
});
