# What went wrong with a program, in a pupil's words. None of these says how to mend it.
cause:
  syntax: 这里的写法不符合语法，电脑读不懂。
  chinese_punctuation: 代码里混进了中文（全角）的标点或空格，电脑不认识它。
  missing_semicolon: 电脑没有找到这条语句在哪里结束。
  missing_colon: 这一行要引出下面的一段代码，可是它还没有写完整。
  unbalanced_brackets: 有括号没有配成对。
  unclosed_string: 有一段文字开了头，却没有结束。
  indentation: 这一行的缩进和它所在的位置对不上。
  assignment_as_comparison: 这里分不清是要“赋值”还是要“比较”。
  unknown_name: 这里用到了一个电脑还不认识的名字。
  unknown_member: 这个值没有你要用的那个属性或方法。
  unknown_library: 找不到要用的这个库。这里只有标准库。
  declared_twice: 同一个名字被定义了两次。
  wrong_type: 这里的值的类型，和要对它做的事不相配。
  wrong_arguments: 调用函数时给的参数，和函数需要的不一致。
  missing_return: 这个函数有时走到了结尾，却没有给出结果。
  missing_main: 电脑找不到程序从哪里开始运行。
  uninitialised: 有一个变量还没有值，就被拿来用了。
  division_by_zero: 程序运行到这里时，除数变成了 0。
  index_out_of_range: 程序去取一个不存在的位置，下标超出了范围。
  missing_key: 字典里没有程序要找的那个键。
  null_value: 程序以为这里有一个值，其实它是空的。
  invalid_memory: 程序用了一块不属于它的内存。
  missing_input: 程序在等输入，可是已经没有输入可以读了。
  unreadable_input: 读到的内容和程序期待的形式不一样。
  bad_format: 格式说明和要输出的值对不上。
  endless_recursion: 函数不停地调用自己，一直没有停下来。
  failed_assertion: 程序里的一条断言没有成立。
  not_allowed: 程序想做这里不允许的事，比如联网、改动系统文件或开太多进程。
  exit_code: 程序结束时报告自己出了错（退出码不是 0）。
  exception: 程序运行到这里时出错，停了下来。
  too_slow: 程序运行太久，被停下了：可能有循环停不下来，也可能是做法太慢。
  too_much_memory: 程序用的内存太多，被停下了。
  too_much_output: 程序输出或写入的内容太多，被停下了，后面的部分没有显示。
difference:
  no_output: 程序什么也没有输出。
  extra_text: 输出里有题目没有要求的内容。
  missing_text: 输出里少了一些题目要求的内容。
  spacing: 内容是对的，只是空格或换行不一样。
  letter_case: 内容是对的，只是字母的大小写不一样。
  punctuation: 内容是对的，只是标点不一样。
  number_format: 数值是对的，只是写法（比如小数位数）不一样。
  order: 内容都在，只是顺序不一样。
  wrong_value: 算出来的数和预期的不一样。
  wrong_text: 输出的文字和预期的不一样。
