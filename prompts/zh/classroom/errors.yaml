# 建议会作为评语给学生看，所以不含答案。
sign:
  name: 符号错误
  advice: 移项、去括号时，哪些项要变号？
arithmetic:
  name: 计算错误
  advice: 重算这一步，再用估算或逆运算验算。
lost-root:
  name: 漏解
  advice: 开平方或两边同除时，有没有丢掉一种情况？
extra-root:
  name: 增根
  advice: 把每个解代回原题检验。
flipped-inequality:
  name: 不等号方向
  advice: 两边同乘或同除以负数时，不等号怎样变？
miscopied:
  name: 抄错题目
  advice: 动笔前把抄下的式子和原题对一遍。
does-not-follow:
  name: 变形不等价
  advice: 两边是否做了同样的运算？每一项都算到了吗？
operation:
  name: 列式用错运算
  advice: 先画图或说一说数量关系，再列式。
restated:
  name: 只重复了题目
  advice: 题目要求的最终形式是什么？
wrong-unit:
  name: 单位错误
  advice: 先统一单位，再计算。
approximate:
  name: 用了近似值
  advice: 题目要的是准确值，还是保留几位？
endpoint:
  name: 端点取舍
  advice: 把端点代回去，看能不能取到。
several-answers:
  name: 给了多个答案
  advice: 检验之后，只留下符合题意的答案。
wrong-answer:
  name: 答案不对
  advice: 把结果代回原题，看是否符合每个条件。
compile:
  name: 程序无法编译
  advice: 从第一条报错所在的行读起。
crash:
  name: 运行时出错
  advice: 用出错的那组输入，逐行跟踪变量。
too-slow:
  name: 超时或死循环
  advice: 循环一定会结束吗？它要转多少次？
output-format:
  name: 输出格式不符
  advice: 把输出和样例逐字对照。
wrong-output:
  name: 输出结果不对
  advice: 手算一个小例子和边界情况，再与程序对照。
