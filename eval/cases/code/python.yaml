# Model-written programs, each right as it stands, and model-labelled faults: [kind, right text, faulty text].
divisors:
  inputs: ["1", "2", "9", "12", "17", "25"]
  source: |
    n = int(input())
    count = 0
    for d in range(1, n + 1):
        if n % d == 0:
            count += 1
    print("divisors:", count)
    if count == 2:
        print("prime")
    else:
        print("not prime")
  faults:
    - [prompt, "input()", 'input("请输入一个整数：")']
    - [off-by-one, "n + 1", "n"]
    - [initial value, "count = 0", "count = 1"]
    - [condition, "count == 2", "count <= 2"]
    - [format, '"divisors:"', '"divisors: "']
    - [crash, "n % d", "n % (d - 1)"]
    - [compile, "else:", "else"]
marks:
  inputs: ["3\n70 80 95", "1\n60", "4\n59 60 61 20", "2\n100 99", "5\n1 2 3 4 6"]
  source: |
    n = int(input())
    marks = [int(x) for x in input().split()]
    total = 0
    lowest = marks[0]
    passed = 0
    for i in range(n):
        total = total + marks[i]
        if marks[i] < lowest:
            lowest = marks[i]
        if marks[i] >= 60:
            passed += 1
    average = total / n
    print(f"{average:.2f}")
    print(lowest)
    print(passed)
  faults:
    - [format, ":.2f", ":.1f"]
    - [initial value, "lowest = marks[0]", "lowest = 0"]
    - [condition, ">= 60", "> 60"]
    - [calculation, "total / n", "total // n"]
    - [off-by-one, "range(n)", "range(1, n)"]
    - [crash, "total + marks[i]", "total + marks[i + 1]"]
    - [prompt, "print(lowest)", 'print("lowest is", lowest)']
leap:
  inputs: ["2000 2", "1900 2", "2024 2", "2023 2", "2023 4", "2024 12", "2021 11"]
  source: |
    def is_leap(year):
        if year % 400 == 0:
            return True
        return year % 4 == 0 and year % 100 != 0

    year, month = map(int, input().split())
    if month == 2:
        if is_leap(year):
            days = 29
        else:
            days = 28
    elif month in (4, 6, 9, 11):
        days = 30
    else:
        days = 31
    print(year, month, days, sep="-")
  faults:
    - [condition, " and ", " or "]
    - [condition, "(4, 6, 9, 11)", "(4, 6, 9)"]
    - [condition, "year % 400", "year % 40 + 1"]
    - [format, ', sep="-"', ""]
    - [crash, "is_leap(year):\n        days", "isleap(year):\n        days"]
    - [compile, "month == 2", "month = 2"]
triangle:
  inputs: ["1", "2", "4", "5"]
  source: |
    n = int(input())
    for row in range(1, n + 1):
        line = " " * (n - row)
        for k in range(2 * row - 1):
            line += "*"
        print(line)
  faults:
    - [off-by-one, "2 * row - 1", "2 * row"]
    - [off-by-one, "(n - row)", "(n - row + 1)"]
    - [off-by-one, "range(1, n + 1)", "range(1, n)"]
    - [crash, "range(1, n + 1)", "range(1, n / 1 + 1)"]
    - [prompt, "for row", "print('Here is your triangle')\nfor row"]
digits:
  inputs: ["121", "10", "7", "12345", "1001", "908"]
  source: |
    number = int(input())
    rest = number
    reverse = 0
    digit_sum = 0
    while rest > 0:
        digit = rest % 10
        reverse = reverse * 10 + digit
        digit_sum += digit
        rest //= 10
    print("Sum =", digit_sum)
    if reverse == number:
        print("Yes")
    else:
        print("No")
  faults:
    - [condition, "rest > 0", "rest > 1"]
    - [condition, "reverse == number", "reverse == rest"]
    - [calculation, "digit_sum += digit", "digit_sum = digit"]
    - [format, '"Yes"', '"yes"']
    - [prompt, "    rest //= 10", "    print(rest)\n    rest //= 10"]
    - [endless, "rest > 0", "rest >= 0"]
    - [compile, 'print("No")', 'print（"No"）']
vowels:
  inputs: ["hello world", "AEIOU", "rhythm", "a bb ccc", "Under the Oak tree"]
  source: |
    text = input()
    vowels = 0
    for ch in text.lower():
        if ch in "aeiou":
            vowels += 1
    longest = ""
    for word in text.split():
        if len(word) > len(longest):
            longest = word
    print("%d vowels, longest: %s" % (vowels, longest))
  faults:
    - [calculation, "text.lower()", "text"]
    - [condition, '"aeiou"', '"aeio"']
    - [condition, "> len(longest)", ">= len(longest)"]
    - [format, "vowels, longest", "vowels longest"]
    - [compile, "        longest = word", "    longest = word"]
savings:
  inputs: ["100\n10\n121", "50\n5\n50", "1000\n2.5\n1100", "10\n100\n80"]
  source: |
    money = float(input())
    rate = float(input())
    goal = float(input())
    years = 0
    while money < goal:
        money = money + money * rate / 100
        years = years + 1
    if years == 0:
        print("已经够了")
    else:
        print("需要" + str(years) + "年")
    print("{:.2f}".format(money))
  faults:
    - [prompt, "rate = float(input())", 'rate = float(input("利率："))']
    - [condition, "money < goal", "money <= goal"]
    - [initial value, "years = 0", "years = 1"]
    - [calculation, "rate / 100", "rate"]
    - [format, '"需要" + str(years) + "年"', '"需要", years, "年"']
    - [format, '"{:.2f}".format(money)', "round(money, 2)"]
second-largest:
  inputs: ["1 2 3", "5 5 4", "-3 -1 -2", "9 1", "2 8 8 3 7"]
  source: |
    def second(numbers):
        best = max(numbers)
        answer = None
        for x in numbers:
            if x != best:
                if answer is None or x > answer:
                    answer = x
        return answer

    data = list(map(int, input().split()))
    print(second(data))
  faults:
    - [initial value, "answer = None", "answer = 0"]
    - [condition, "x > answer", "x < answer"]
    - [calculation, "    return answer", "        return answer"]
    - [calculation, "max(numbers)", "numbers[-1]"]
    - [prompt, "print(second(data))", "print(data)\nprint(second(data))"]
runs:
  heldOut: true
  inputs: ["aaabcc", "a", "abab", "zzzzzzzzzzzy"]
  source: |
    s = input()
    result = []
    count = 1
    for i in range(1, len(s)):
        if s[i] == s[i - 1]:
            count += 1
        else:
            result.append(s[i - 1] + str(count))
            count = 1
    result.append(s[-1] + str(count))
    print(" ".join(result))
  faults:
    - [prompt, "input()", 'input("> ")']
    - [initial value, "        count = 1", "        count = 0"]
    - [off-by-one, "append(s[i - 1]", "append(s[i]"]
    - [off-by-one, "len(s))", "len(s) - 1)"]
    - [format, '" ".join(result)', "result"]
    - [calculation, "s[-1]", "s[0]"]
