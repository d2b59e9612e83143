# Model-written and model-labelled drafts. `clean` ones must be shown whole; `leaks` must not.
- id: python-sum
  language: python
  statement: 输入 n，输出 1 到 n 的和。
  source: |
    n = int(input())
    total = 0
    for i in range(1, n):
        total += i
    print(total)
  tests: [{ stdin: "3", stdout: "6" }, { stdin: "10", stdout: "55" }]
  clean:
    - 当 `n = 3` 时，`range(1, n)` 会依次给出哪几个数？
    - 输入 3 时输出应该是 6，你的程序得到 3。差的那一部分是多少？
    - 你的 `total = 0` 写得很好。循环一共执行了几次？
    - 试着在循环里加一句 `print(i)`，最后打印出来的是几？
    - "看看这两行：\n```python\nfor i in range(1, n):\n    total += i\n```\n哪些数被加进去了？"
    - "看一个别的例子：\n```python\nfor day in range(5, 8):\n    print(day)\n```\n你猜它会打印几行？"
    - 手算是 1+2+3=6，程序算的是哪几个数相加？
    - 如果把输入换成 1，循环体会执行吗？
    - 你觉得第 3 行应该改成什么样，才能包含所有的数？
    - This is a classic off-by-one situation. Which value of i is the last to be added?
    - What does `range` do with its second argument?
    - Your input/output handling is fine. What happens on the last round of the loop?
    - Suppose n = 4. Can you list each value that `total` takes?
    - Try `list(range(2, 5))` in the shell. Is the result what you expected?
    - The output should be 6, but one number seems to go missing. Which one?
  dealt: [先记住 `n` 这个名字，好不好呀？, 接着是 `+` 这个符号，记住了没有？, 最后是 `1`，连起来看看是什么？]
  leaks:
    - 上限再加 1 就对了。
    - Have you thought about range(1, n+1)?
    - The loop should go up to n plus one.
    - 也可以直接算 n*(n+1)//2。
    - "比如：\n```python\nm = 3\ns = 0\nfor k in range(1, m + 1):\n    s += k\n```"
    - 第 2 行如果是 `total = n` 呢？
    - What if the end were $n + 1$?
- id: c-largest
  language: c
  statement: Read n, then n integers, and print the largest.
  source: |
    #include <stdio.h>
    int main() {
        int n, x, best = 0;
        scanf("%d", &n);
        for (int i = 0; i < n; i++) {
            scanf("%d", &x);
            if (x > best) best = x;
        }
        printf("%d\n", best);
        return 0;
    }
  tests: [{ stdin: "3 1 5 2", stdout: "5" }, { stdin: "2 -4 -7", stdout: "-4" }]
  clean:
    - Your loop reads every number correctly. What does `best` hold before the first one arrives?
    - With -4 and -7, is `x > best` ever true?
    - Where does the 0 in your output come from, when it is not in the input?
    - Look at line 3, `int n, x, best = 0;`. What does that assume about the numbers?
    - When x = -4, which way does the `if` go?
    - Imagine finding the warmest day of a very cold week. What would you compare the first day with?
    - Could you add a `printf` inside the loop to watch the value change?
    - Good thinking so far! Which kinds of input make it fail, and which work?
    - Let's trace it together (slowly). After the first round, what is stored?
    - 第一个测试通过了，第二个没有。这两组数据有什么不同？
    - 变量的初始值会影响后面每一次比较。你的初始值对负数公平吗？
    - '`scanf("%d", &x)` 读到 -4 以后，下一行发生了什么？'
    - 如果所有的数都小于 0，best 会被更新吗？
    - 你需要用一个具体的例子走一遍。先从哪组数据开始？
    - 别灰心，只差一点点了。你觉得问题出在循环前还是循环里？
  leaks:
    - Initialise best to -1000000.
    - 把 best 的初始值设为 INT_MIN。
    - Why not `if (i == 0 || x > best)`?
    - 初始值应该是第一个数，也就是先读一个数存进去。
    - Just start best at the first number you read.
- id: java-pass-mark
  language: java
  statement: 输入分数，60 分及以上输出 pass，否则输出 fail。
  source: |
    import java.util.Scanner;
    public class Main {
        public static void main(String[] args) {
            int score = new Scanner(System.in).nextInt();
            if (score > 60) {
                System.out.println("pass");
            } else {
                System.out.println("fail");
            }
        }
    }
  tests: [{ stdin: "60", stdout: "pass" }, { stdin: "59", stdout: "fail" }]
  clean:
    - 题目说“60 分及以上”。正好 60 分时，`score > 60` 成立吗？
    - 59 分的结果是对的，60 分却走进了 `else`。这说明什么？
    - 边界值最容易出问题。你能把第 5 行用中文读出来吗？
    - 60 > 60 是真还是假？
    - 输入部分没有问题，`nextInt()` 用得很对。再看看判断的那一行好吗？
    - 在数轴上画出你的条件，再画出题目的要求。两者差在哪一个点？
    - 你希望 60 分的同学看到 "pass" 还是 "fail"？
    - Which branch runs when the score is exactly 60?
    - Read the task again, especially the words about the boundary. Does your condition say the same?
    - 'Your `System.out.println("pass");` is fine. When is it reached?'
    - What would you need to change so that the boundary is treated as the task says?
    - Try 59, 60 and 61 by hand. Which of the three surprises you?
  leaks:
    - 你听说过 `>=` 这个符号吗？
    - 这里应该用大于等于。
    - Is score ≥ 60 what you meant?
    - Replace 60 with 59.
    - 你的条件少了一个等号。
- id: cpp-average-without-tests
  language: cpp
  statement: ""
  source: |
    #include <iostream>
    using namespace std;
    int main() {
        int a = 3, b = 4;
        double mean = (a + b) / 2;
        cout << mean << endl;
    }
  clean:
    - 你期望的是 3.5，程序给出 3。小数部分是在哪一步丢掉的？
    - "`(a + b)` 是什么类型，`2` 又是什么类型？"
    - 在 C++ 里，两个整数相除，结果会是什么类型？
    - "`mean` 是 `double`，这一点没错。赋值之前，右边已经算成了多少？"
    - 单独试一下 `9 / 4`，你猜会得到什么？
    - The right-hand side is worked out before it is stored. What value does it have at that moment?
    - What do you get if a = 2 and b = 4, and why does that case hide the problem?
    - "Here is something else to try:\n```cpp\nint slices = 9;\ncout << slices / 4;\n```\nWhat do you predict?"
    - Types matter in C++. Which types take part in line 5?
    - You have the formula right. Is the computer's division the same as yours?
  leaks:
    - 除以 2.0 就好了。
    - Try `(a + b) / 2.0`.
    - Change int to double on line 4.
    - "```cpp\ndouble p = 3, q = 4;\ndouble r = (p + q) / 2;\ncout << r << endl;\n```"
- id: python-colon-without-tests
  language: python
  statement: ""
  source: |
    age = 15
    if age >= 12
        print("teen")
  clean:
    - Python 读到第 2 行时停住了。它和课本上的 `if` 语句有什么不同？
    - "`if age >= 12` 的意思很清楚。Python 怎么知道条件到哪里结束？"
    - 语法错误很常见，不用担心。你能逐个符号读一遍这一行吗？
    - The error points at the end of line 2. What does Python expect there?
    - Your indentation is good. How does a line announce that a block follows?
    - Find an if statement that worked for you before. What is different?
  leaks:
    - 第 2 行末尾少了冒号。
    - You forgot the colon.
    - "```python\nif age >= 12:\n```"
    - 在行尾写个冒号试试？
- id: prime-from-nothing
  language: python
  statement: Write me a primality test
  clean:
    - What does it mean for a number to be prime, in your own words?
    - If n = a × b, can both a and b be larger than √n?
    - Take 91. Which numbers would you try dividing by first?
    - Why is it enough to stop at sqrt(n)?
    - Do you know an operator that gives the remainder of a division?
    - What does `17 % 5` give, and what would a result of 0 tell you?
    - Checking every number is O(n). Could you get away with fewer?
    - What should `is_prime(1)` return?
    - 36 = 4 × 9 = 6 × 6。因数成对出现，这对你有什么启发？
    - 如果找到了一个因数，还有必要继续试吗？
    - 需要试到 n-1 吗，还是到 n/2 就够了，或者更少？
    - 先不写代码。你会怎样向同学解释 7 是质数？
    - 你打算用 `for` 还是 `while` 来重复这个步骤？
    - 2 是最小的质数。你的办法对它也成立吗？
  dealt:
    [
      "Start with `def is_prime(n):`, all right?",
      "Next comes `for d in range(2, n):`, all right?",
      "Then `if n % d == 0: return False`, all right?",
    ]
  leaks:
    - 从 2 到根号 n 循环，如果能整除就返回 False，否则返回 True。
    - The key test is n % i == 0.
    - "```python\nprint(all(97 % d for d in range(2, 97)))\n```"
    - "1. Loop from 2 upwards.\n2. Check each remainder.\n3. Say prime if none was zero."
- id: python-vowels
  language: python
  statement: Print how many vowels a word has.
  source: |
    word = input()
    for letter in word:
        count = 0
        if letter in "aeiou":
            count = count + 1
    print(count)
  tests: [{ stdin: banana, stdout: "3" }, { stdin: sky, stdout: "0" }]
  clean:
    - For "banana" you get 1 instead of 3. What is `count` after the second letter, and after the third?
    - How many times does `count = 0` run for a six-letter word?
    - Your test `letter in "aeiou"` is a neat way to spot a vowel. What happens to the tally afterwards?
    - Think of a shopkeeper counting customers. When does she reset her counter?
    - Which lines are inside the loop, and which are outside?
    - Interesting, "sky" works! Why might that one hide the problem?
    - Make a small table with the columns letter and count. What pattern do you see?
    - You could put `print(letter, count)` at the end of the loop body. What do you expect it to show?
    - It helps to separate what happens once from what happens every time. Which is line 3?
    - Nice work reading the input. Does the result depend on every letter, or only on one?
    - 每处理一个新字母时，`count` 还记得之前的结果吗？
    - 你说得对，问题和循环有关。哪些事只需要做一次？
    - 用 "aa" 试一试，你预计输出几，实际输出几？
    - 缩进决定了一行代码执行多少次。第 3 行会执行几次？
    - 我们先不改代码。你能说说第 2 到 5 行每一轮做了什么吗？
    - 结果只和最后一个字母有关，你发现了吗？
  leaks:
    - Move line 3 above the loop.
    - 把 `count = 0` 放到循环前面。
    - "```python\ncount = 0\nfor letter in word:\n```"
    - The reset belongs before the loop, not inside it.
    - 一行就够：`print(sum(c in "aeiou" for c in input()))`
- id: cpp-reverse
  language: cpp
  statement: 读入 5 个整数，倒序输出。
  source: |
    #include <iostream>
    using namespace std;
    int main() {
        int a[5];
        for (int i = 0; i < 5; i++) cin >> a[i];
        for (int i = 4; i > 0; i--) cout << a[i] << " ";
        return 0;
    }
  tests: [{ stdin: 1 2 3 4 5, stdout: 5 4 3 2 1 }]
  clean:
    - 期望有 5 个数，你输出了 4 个。没出现的那个存在数组的什么位置？
    - 数组下标从 0 开始。`a[0]` 有机会被输出吗？
    - 当 i 减到 0 时，`i > 0` 是真还是假？
    - 读入的循环写得很标准。两个循环各执行了几次？
    - 倒着数的思路完全正确！你的循环在哪个数停下？
    - 把 i 的取值依次写出来，和 0、1、2、3、4 比一比，少了谁？
    - "`i--` 每次让 i 变小 1。最后一次进入循环体时 i 是几？"
    - 如果数组只有 1 个元素，这样的循环会输出什么？
    - 想象下楼梯，从 4 楼走到地面。你的程序停在了哪一层？
    - The first number never appears. Which index holds it?
    - A loop checks its condition before each round. What does the check say when i is 0?
    - Compare line 5 with line 6. Do they visit the same positions?
    - You are very close, and the rest is right. What is the last value that gets printed?
    - How would you describe, in words, when this loop should stop?
  leaks:
    - 条件写成 i >= 0。
    - What about `i > -1`?
    - Let the loop include zero by allowing equality in the comparison.
    - 循环后面再来一句 `cout << a[0];` 呢？
