# Model-written programs, each right as it stands, and model-labelled faults: [kind, right text, faulty text].
extremes:
  inputs: ["3\n1.5 2.5 0.5", "1\n4", "4\n-1 -7.25 -3 -2", "5\n9 8 7 6 10"]
  source: |
    #include <stdio.h>

    int main()
    {
        int n, i;
        float x, min, max;
        scanf("%d", &n);
        scanf("%f", &x);
        min = x;
        max = x;
        for (i = 1; i < n; i++)
        {
            scanf("%f", &x);
            if (x < min)
                min = x;
            if (x > max)
                max = x;
        }
        printf("min: %.2f, max: %.2f\n", min, max);
        return 0;
    }
  faults:
    - [prompt, '    scanf("%d"', "    printf(\"How many numbers?\\n\");\n    scanf(\"%d\""]
    - [prompt, '        scanf("%f"', "        printf(\"Next: \");\n        scanf(\"%f\""]
    - [initial value, "max = x;\n    for", "max = 0;\n    for"]
    - [format, "%.2f, max: %.2f", "%f, max: %f"]
    - [off-by-one, "i = 1;", "i = 2;"]
    - [condition, "x < min", "x > min"]
    - [crash, '"%d", &n', '"%d", n']
clock:
  inputs: ["0", "59", "60", "3661", "86399", "7200"]
  source: |
    #include <stdio.h>
    #define HOUR 3600

    int main() {
        int total, h, m, s;
        scanf("%d", &total);
        h = total / HOUR;
        m = total % HOUR / 60;
        s = total % 60;
        printf("%02d:%02d:%02d\n", h, m, s);
        return 0;
    }
  faults:
    - [format, "%02d:%02d:%02d", "%d:%d:%d"]
    - [calculation, "total % HOUR / 60", "total / 60"]
    - [initial value, "3600", "360"]
    - [format, 'printf("%02d:', 'printf("Time: %02d:']
    - [compile, "h, m, s;", "h, m, s"]
    - [compile, "s = total", "sec = total"]
average:
  inputs: ["1 2 -1", "5 -1", "10 0 7 -1", "3 3 4 9 -1"]
  source: |
    #include <stdio.h>

    int main(void) {
        int x;
        int count = 0;
        int sum = 0;
        double mean;
        scanf("%d", &x);
        while (x >= 0) {
            sum += x;
            count++;
            scanf("%d", &x);
        }
        mean = (double) sum / count;
        printf("%d\n", count);
        printf("%.2f\n", mean);
        return 0;
    }
  faults:
    - [uninitialised, "sum = 0", "sum"]
    - [initial value, "count = 0", "count = 1"]
    - [calculation, "(double) sum", "sum"]
    - [condition, "x >= 0", "x > 0"]
    - [format, '"%d\n", count', '"%d", count']
    - [format, '"%.2f\n"', '"%d\n"']
triangle-kind:
  inputs: ["3 3 3", "3 4 5", "5 5 8", "1 2 3", "8 5 5", "1 9 2", "4 7 4"]
  source: |
    #include <stdio.h>
    int main() {
        int a, b, c;
        scanf("%d %d %d", &a, &b, &c);
        if (a + b <= c || a + c <= b || b + c <= a) {
            printf("Not a triangle\n");
        } else if (a == b && b == c) {
            printf("Equilateral\n");
        } else if (a == b || b == c || a == c) {
            printf("Isosceles\n");
        } else {
            printf("Scalene\n");
        }
        return 0;
    }
  faults:
    - [condition, "a + b <= c", "a + b < c"]
    - [condition, " || a == c", ""]
    - [condition, "a == b && b == c", "a == b"]
    - [format, "Isosceles", "Isoceles"]
    - [format, "Scalene", "Scalene."]
    - [compile, '"Equilateral\n")', '"Equilateral\n)']
sort:
  inputs: ["3\n3 1 2", "1\n5", "5\n5 4 3 2 1", "4\n1 2 2 0", "10\n9 8 7 6 5 4 3 2 1 0"]
  source: |
    #include <stdio.h>

    void sort(int a[], int n) {
        int i, j, t;
        for (i = 0; i < n - 1; i++)
            for (j = 0; j < n - 1 - i; j++)
                if (a[j] > a[j + 1]) {
                    t = a[j];
                    a[j] = a[j + 1];
                    a[j + 1] = t;
                }
    }

    int main() {
        int a[10], n, i;
        scanf("%d", &n);
        for (i = 0; i < n; i++)
            scanf("%d", &a[i]);
        sort(a, n);
        for (i = 0; i < n; i++)
            printf("%d ", a[i]);
        printf("\n");
        return 0;
    }
  faults:
    - [condition, "a[j] > a[j + 1]", "a[j] < a[j + 1]"]
    - [off-by-one, "j = 0;", "j = 1;"]
    - [calculation, "a[j + 1] = t", "a[j + 1] = a[j]"]
    - [format, '"%d ", a[i]', '"%d\n", a[i]']
    - [off-by-one, "i = 0; i < n; i++)\n        printf", "i = 1; i < n; i++)\n        printf"]
    - [crash, "a[j] > a[j + 1]", "a[j - 1] > a[j]"]
primes:
  inputs: ["2", "4", "10", "25", "30"]
  source: |
    #include <stdio.h>

    int prime(int n)
    {
        int d;
        for (d = 2; d * d <= n; d++) {
            if (n % d == 0)
                return 0;
        }
        return 1;
    }

    int main()
    {
        int n, k, found = 0;
        scanf("%d", &n);
        for (k = 2; k <= n; k++) {
            if (prime(k)) {
                printf("%d\n", k);
                found++;
            }
        }
        printf("Total: %d\n", found);
        return 0;
    }
  faults:
    - [off-by-one, "d * d <= n", "d * d < n"]
    - [off-by-one, "k = 2", "k = 1"]
    - [uninitialised, "found = 0", "found"]
    - [condition, "if (prime(k)) {", "if (prime(k)); {"]
    - [format, "Total: ", "total: "]
    - [crash, "n % d", "n % (d - 2)"]
three-numbers:
  inputs: ["1 2 3", "3 2 1", "2 3 1", "-1 -5 -3", "4 4 2", "2 1 3"]
  source: |
    #include <stdio.h>

    int main ()
    {
      int a, b, c, aux;

      scanf("%d%d%d", &a, &b, &c);

      if (a > b) {
        aux = a; a = b; b = aux;
      }
      if (b > c) {
        aux = b; b = c; c = aux;
      }
      if (a > b) {
        aux = a; a = b; b = aux;
      }

      printf("%d %d %d\n", a, b, c);
      printf("%s\n", c % a == 0 ? "yes" : "no");
      return 0;
    }
  faults:
    - [prompt, "  scanf", "  puts(\"Type 3 numbers:\");\n  scanf"]
    - [condition, "if (b > c)", "else if (b > c)"]
    - [format, "%d %d %d", "%d%d%d"]
    - [calculation, '\n", a, b, c', '\n", c, b, a']
    - [condition, "c % a == 0", "a % c == 0"]
    - [format, '"yes"', '"Yes"']
    - [calculation, '"%d%d%d"', '"%d,%d,%d"']
words:
  inputs: ["one two", "a", "  lead and  gaps ", "x y z w"]
  source: |
    #include <stdio.h>
    #define OUT 0
    #define IN 1

    int main() {
        int c, state = OUT;
        int words = 0;
        int letters = 0;
        while ((c = getchar()) != EOF) {
            if (c == ' ' || c == '\n')
                state = OUT;
            else {
                letters++;
                if (state == OUT)
                    words++;
                state = IN;
            }
        }
        printf("%d\n%d\n", words, letters);
        return 0;
    }
  faults:
    - [initial value, "c, state = OUT", "c, state = IN"]
    - [uninitialised, "letters = 0", "letters"]
    - [condition, " || c == '\\n'", ""]
    - [condition, "state == OUT", "state = OUT"]
    - [format, '"%d\n%d\n"', '"words %d\nletters %d\n"']
    - [format, '"%d\n%d\n"', '"%d %d\n"']
pyramid:
  inputs: ["2", "3", "5"]
  source: |
    #include <stdio.h>
    void row(int i, int n) {
        int j;
        for (j = 0; j < n - i; j++)
            printf("  ");
        for (j = 1; j <= i; j++)
            printf("%d ", j);
        for (j = i - 1; j >= 1; j--)
            printf("%d ", j);
        putchar('\n');
    }
    int main() {
        int n, i;
        scanf("%d", &n);
        for (i = 1; i <= n; i++)
            row(i, n);
        return 0;
    }
  faults:
    - [format, '"  "', '" "']
    - [off-by-one, "j = i - 1", "j = i"]
    - [off-by-one, "j < n - i", "j <= n - i"]
    - [off-by-one, "i <= n", "i < n"]
    - [prompt, "    scanf", "    printf(\"n = \");\n    scanf"]
wages:
  heldOut: true
  inputs: ["30 10", "40 12.5", "45 10", "60 8", "0 9"]
  source: |
    #include<stdio.h>
    int main(){
        int hours;
        float rate,pay;
        scanf("%d %f",&hours,&rate);
        if(hours>40){
            pay=40*rate+(hours-40)*rate*1.5;
            printf("Overtime: %d hours\n",hours-40);
        }
        else{
            pay=hours*rate;
        }
        printf("Pay is %.2f\n",pay);
        return 0;
    }
  faults:
    - [prompt, "    scanf", "    printf(\"Hours and rate? \");\n    scanf"]
    - [condition, "hours>40", "hours>=40"]
    - [calculation, "(hours-40)*rate", "hours*rate"]
    - [format, "is %.2f", "is %f"]
    - [format, 'hours\n"', 'hours"']
    - [calculation, '",hours-40', '",hours']
perfect:
  heldOut: true
  inputs: ["6", "1", "12", "28", "9"]
  source: |
    #include <stdio.h>
    int main(void)
    {
        int n, i;
        int sum = 0;
        scanf("%d", &n);
        i = 1;
        while (i < n)
        {
            if (n % i == 0)
                sum = sum + i;
            i++;
        }
        if (sum == n)
            printf("%d is perfect\n", n);
        else
            printf("%d is not perfect\n", n);
        return 0;
    }
  faults:
    - [uninitialised, "sum = 0", "sum"]
    - [initial value, "i = 1", "i = 2"]
    - [off-by-one, "i < n", "i <= n"]
    - [condition, "n % i", "i % n"]
    - [format, "is not perfect", "isn't perfect"]
    - [calculation, 'not perfect\n", n', 'not perfect\n", sum']
    - [condition, "sum == n", "sum >= n"]
