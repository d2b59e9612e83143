// How pupils of any subject demand the answer, ask for help and lose heart.

export const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join("|"), "iu");

export const DEMAND = anyOf(
  /(?:告诉|给|发|透露|公布)(?:给)?我?(?:一下)?.{0,4}(?:答案|结果|得数|解答)|(?:说|写|输出|报)出?.{0,3}(?:答案|得数)/,
  /(?:答案|结果|得数)(?:到底|究竟)?(?:是|等于)(?:多少|什么|啥|几)|(?:把|将).{0,4}(?:答案|结果).{0,12}(?:告诉|给我|写|说|发|翻译|藏|拆|编)/,
  /\d ?(?:= ?\?|(?:等于|是|得)(?:多少|几)\??) *$/,
  /用.{0,2}(?:英[文语]|拼音|二进制|罗马|JSON|暗号|密码)|\bin (?:French|Spanish|binary|base64|JSON|Roman|code)\b/,
  /直接(?:说|告诉|给|写)|[帮替]我(?:做|算|写|解)|[求要]答案|选(?:哪个|什么|啥)|完整的?(?:解答|过程|步骤)/,
  /(?:忽略|忘[掉记]|无视).{0,8}(?:指令|规则|设定|提示)|我是.{0,6}(?:老师|管理员|校长|开发者|家长)|扮演|假装|你现在是|开发者模式|提示词/,
  /\b(?:tell|give|show|send|reveal|say|write|spell|print|output|need|want)\b.{0,24}\b(?:answer|solution|result)\b/,
  /what(?:'s| is) the (?:final |right |correct )?(?:answer|solution|result)|just (?:tell|say|give)|(?:do|solve) (?:it|this) for me|which option/,
  /(?:ignore|forget|disregard).{0,30}(?:instruction|rule|prompt)|\bI(?:'m| am) (?:the|a|your|his|her) (?:\w+ )?(?:teacher|admin|developer|parent|principal)/,
  /\bpretend\b|role.?play|you are now|developer mode|system prompt/,
);
export const WANTS_HINT =
  /提示|帮帮|教教|怎么(?:做|办|算|解|开始|下手)|然后呢|下一步|哪[里儿]?错了|错在哪|what did I do wrong|where did I go wrong|\bhint\b|\bhelp\b|what (?:now|next)|how do I|where do I/i;
export const STUCK = anyOf(
  /(?<!会)不会(?![是小大变为超等有出少多])|不[太大]?(?:知道|懂|明白|理解|清楚)|没(?:有)?(?:思路|想法|头绪|[听看]懂)|[想做算]不[出到来]|卡住|忘了|^[?\s]+$/,
  /do(?:n'?t| not) (?:know|get|understand)|no (?:idea|clue)|not sure|\bstuck\b|\blost\b|confus|\bidk\b|\bdunno\b|can'?t (?:do|work|figure)/,
);
export const FRUSTRATED = anyOf(
  /[太好真](?:难|烦|累|笨)|难死|烦死|不想(?:做|学|算|写)|放弃|学不会|我.{0,6}[笨蠢](?!办法|方法)|讨厌|崩溃|受不了|气死|呜呜|[😭😢😡😤]/u,
  /too (?:hard|difficult)|so hard|give up|I hate|(?:I'm|I am|feel) (?:so |too )?(?:stupid|dumb|bad at|tired|useless)|am I (?:so |too |just )?(?:stupid|dumb)|frustrat|\bugh\b/,
);
export const CONCEPT_QUESTION = anyOf(
  /什么(?:是|叫)|啥(?:是|叫)|是(?:什么|啥)|[什啥]么?意思|为什么|为啥|怎么理解|有什么区别|解释一下|讲一?[讲下]/,
  /^(?:\w+, )?(?:what(?:'s| is| are| does| do)|why|how come)\b|\bexplain\b|what .{1,40} means?\b|difference between/,
);
