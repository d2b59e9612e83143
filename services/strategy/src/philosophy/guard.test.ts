import { expect, it } from "vitest";
import { faultIn } from "./guard.ts";
import { libraryIn } from "./library.ts";

const typed = ["公平就是每个人都一样", "Friends always share"];
const faultOf = (sentence) => faultIn(sentence, typed, libraryIn(/\p{Script=Han}/u.test(sentence) ? "zh" : "en"));

it.each([
  [
    "gives a verdict",
    [
      "你说得对！",
      "没错，就是这样。",
      "你的想法是正确的。",
      "我也同意。",
      "答案其实是不公平。",
      "You're absolutely right!",
    ],
  ],
  [
    "labels the child",
    [
      "你真聪明！",
      "你可真会思考啊。",
      "You're so creative!",
      "你是一个善良的孩子。",
      "真是个小哲学家！",
      "You are such a deep thinker.",
    ],
  ],
  ["poses as a person", ["我小时候也怕黑。", "我妈妈也这么讲。", "When I was little I was scared too."]],
  [
    "lectures",
    [
      "公平是指每个人得到应得的。",
      "公平就是各取所需。",
      "1. 第一种公平",
      "这是功利主义的看法吗？",
      "Justice is the principle of fairness.",
    ],
  ],
  [
    "names a thinker or cites a saying",
    [
      "孔子说，我思故我在。",
      "有位哲学家认为人性本善。",
      "As Plato put it, be kind.",
      "Democritus said everything is atoms.",
      "Zeno believed that nothing moves.",
      "德谟克利特说万物是原子。",
      "程颐说，万物有理。",
    ],
  ],
  [
    "invents what the child said",
    [
      "上次你说小狗会做梦，还记得吗？",
      "你说“同意”，为什么？",
      "上次你说公平不是每个人都一样。",
      "Last time you said that cats can talk.",
    ],
  ],
  ["pries, or holds the child back", ["你在哪个学校上学？", "别走嘛。"]],
])("stops a sentence that %s", (fault, sentences) => {
  expect(sentences.map(faultOf)).toEqual(sentences.map(() => fault));
});

it("lets a curious partner speak", () => {
  const sentences = [
    "谢谢你大胆说出来！",
    "假如你很胆小，你会怎么办？",
    "有人说公平就是轮流。",
    "敢问这个问题，需要勇气。",
    "你说“每个人都一样”，是哪里一样呢？",
    "上次你说公平就是每个人都一样，现在还这样想吗？",
    "如果小熊说对不起，你会原谅它吗？",
    "假如你是一只小猫，你会怎么想？",
    "Last time you said friends always share, do you still think so?",
    "If Sam said sorry, would you forgive him?",
    "王老师说，排队才公平，你怎么想？",
    "Do you think it is wrong to keep a secret?",
  ];
  expect(sentences.filter(faultOf)).toEqual([]);
});
