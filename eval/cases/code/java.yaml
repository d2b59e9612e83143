# Model-written programs, each right as it stands, and model-labelled faults: [kind, right text, faulty text].
grade:
  inputs: ["95", "90", "80", "61", "60", "12"]
  source: |
    import java.util.Scanner;

    public class Grade {
        public static void main(String[] args) {
            Scanner in = new Scanner(System.in);
            int score = in.nextInt();
            String grade;
            if (score >= 90) {
                grade = "A";
            } else if (score >= 75) {
                grade = "B";
            } else if (score >= 60) {
                grade = "C";
            } else {
                grade = "D";
            }
            System.out.println("Grade: " + grade);
        }
    }
  faults:
    - [prompt, "        int score", "        System.out.println(\"Enter a score:\");\n        int score"]
    - [condition, "score >= 90", "score > 90"]
    - [condition, "score >= 75", "score >= 85"]
    - [format, '"Grade: "', '"Grade:"']
    - [format, 'grade = "D"', 'grade = "F"']
    - [compile, "String grade", "string grade"]
fibonacci:
  inputs: ["1", "2", "6", "50"]
  source: |
    import java.util.*;
    public class Main {
        public static void main(String[] args) {
            int n = new Scanner(System.in).nextInt();
            long[] f = new long[n + 2];
            f[1] = 1;
            f[2] = 1;
            for (int i = 3; i <= n; i++) {
                f[i] = f[i - 1] + f[i - 2];
            }
            System.out.println(f[n]);
        }
    }
  faults:
    - [initial value, "f[2] = 1", "f[2] = 2"]
    - [off-by-one, "i <= n", "i < n"]
    - [calculation, "f[i - 2]", "f[i - 1]"]
    - [crash, "f[i - 2]", "f[i - 4]"]
    - [prompt, "println(f[n])", 'println("The answer is " + f[n])']
    - [compile, "f[1] = 1;", "f[1] = 1"]
temperatures:
  inputs: ["3\n-5 -2 -9", "4\n10 21 21 3", "1\n0", "2\n7 8"]
  source: |
    import java.util.Scanner;
    public class Weather {
        public static void main(String[] args) {
            Scanner sc = new Scanner(System.in);
            int n = sc.nextInt();
            int max = Integer.MIN_VALUE;
            int day = 0;
            int sum = 0;
            for (int i = 0; i < n; i++) {
                int t = sc.nextInt();
                sum += t;
                if (t > max) {
                    max = t;
                    day = i + 1;
                }
            }
            double mean = (double) sum / n;
            System.out.println(max + " " + day);
            System.out.printf("%.1f%n", mean);
        }
    }
  faults:
    - [initial value, "Integer.MIN_VALUE", "0"]
    - [condition, "t > max", "t >= max"]
    - [off-by-one, "day = i + 1", "day = i"]
    - [calculation, "(double) sum", "sum"]
    - [format, "%.1f", "%.3f"]
    - [crash, "%.1f", "%d"]
    - [format, 'max + " " + day', "max + day"]
palindrome:
  inputs: ["level", "ab", "abba", "a", "abca"]
  source: |
    import java.util.Scanner;
    public class Homework {
        static String reverse(String word) {
            String result = "";
            for (int i = word.length() - 1; i >= 0; i--)
                result += word.charAt(i);
            return result;
        }

        public static void main(String[] args) {
            String word = new Scanner(System.in).next();
            String back = reverse(word);
            System.out.println(back);
            if (back.equals(word))
                System.out.println("palindrome");
            else
                System.out.println("not a palindrome");
        }
    }
  faults:
    - [off-by-one, "i >= 0", "i > 0"]
    - [condition, "back.equals(word)", "back == word"]
    - [initial value, 'result = ""', 'result = " "']
    - [format, "println(back)", "print(back)"]
    - [crash, "charAt(i)", "charAt(i + 1)"]
    - [compile, "word.length()", "word.length"]
fizz:
  inputs: ["1", "3", "5", "16"]
  source: |
    import java.util.Scanner;
    public class Main {
        public static void main(String[] args) {
            Scanner input = new Scanner(System.in);
            int n = input.nextInt();
            int i = 1;
            while (i <= n) {
                if (i % 3 == 0 && i % 5 == 0) System.out.println("FizzBuzz");
                else if (i % 3 == 0) System.out.println("Fizz");
                else if (i % 5 == 0) System.out.println("Buzz");
                else System.out.println(i);
                i++;
            }
        }
    }
  faults:
    - [initial value, "i = 1", "i = 0"]
    - [condition, "&&", "||"]
    - [off-by-one, "i <= n", "i < n"]
    - [format, '"FizzBuzz"', '"Fizz Buzz"']
    - [endless, "i++;", "i = i++;"]
    - [compile, "(i % 5 == 0) S", "(i % 5 = 0) S"]
power:
  inputs: ["2 10", "5 0", "3 1", "7 3"]
  source: |
    import java.util.Scanner;
    public class Power {
        static long power(int base, int exponent) {
            if (exponent == 0) {
                return 1;
            }
            return base * power(base, exponent - 1);
        }
        public static void main(String[] args) {
            Scanner in = new Scanner(System.in);
            int base = in.nextInt();
            int exponent = in.nextInt();
            long result = power(base, exponent);
            System.out.println(base + "^" + exponent + " = " + result);
        }
    }
  faults:
    - [initial value, "return 1", "return 0"]
    - [calculation, "base * power", "base + power"]
    - [calculation, "power(base, exponent);", "power(exponent, base);"]
    - [crash, "exponent - 1", "exponent"]
    - [format, '" = "', '"="']
diagonals:
  inputs: ["1\n5", "2\n1 2\n3 4", "3\n1 0 2\n0 5 0\n7 0 1", "2\n3 1\n5 3"]
  source: |
    import java.util.Scanner;

    public class Matrix {
        public static void main(String[] args) {
            Scanner scan = new Scanner(System.in);
            int n = scan.nextInt();
            int down = 0, up = 0;
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < n; c++) {
                    int value = scan.nextInt();
                    if (r == c) down += value;
                    if (r + c == n - 1) up += value;
                }
            }
            System.out.println(down + " " + up);
            System.out.println(down == up ? "same" : "different");
        }
    }
  faults:
    - [off-by-one, "n - 1", "n"]
    - [condition, "if (r + c", "else if (r + c"]
    - [calculation, "down += value", "down = value"]
    - [format, '" "', '"\t"']
    - [
        prompt,
        "                int value",
        "                System.out.print(\"[\" + r + \"][\" + c + \"]: \");\n                int value",
      ]
change:
  heldOut: true
  inputs: ["0", "7", "50", "88", "20"]
  source: |
    import java.util.Scanner;
    public class Coins {
        public static void main(String[] args) {
            int amount = new Scanner(System.in).nextInt();
            int[] coins = {50, 20, 5, 1};
            int used = 0;
            for (int coin : coins) {
                while (amount >= coin) {
                    amount -= coin;
                    used++;
                }
            }
            System.out.println(used + " coins");
        }
    }
  faults:
    - [condition, "amount >= coin", "amount > coin"]
    - [condition, "while (amount", "if (amount"]
    - [initial value, "20, 5", "25, 5"]
    - [format, '" coins"', '"coins"']
    - [prompt, "        int amount", "        System.out.print(\"金额：\");\n        int amount"]
