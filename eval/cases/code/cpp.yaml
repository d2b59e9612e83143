# Model-written programs, each right as it stands, and model-labelled faults: [kind, right text, faulty text].
factorials:
  inputs: ["1", "3", "5", "15"]
  source: |
    #include <iostream>
    using namespace std;

    int main() {
        int n;
        cin >> n;
        long long term = 1;
        long long sum = 0;
        for (int i = 1; i <= n; i++) {
            term *= i;
            sum += term;
        }
        cout << sum << endl;
        return 0;
    }
  faults:
    - [prompt, "    cin >> n;", "    cout << \"请输入n：\";\n    cin >> n;"]
    - [initial value, "term = 1", "term = 0"]
    - [uninitialised, "sum = 0", "sum"]
    - [off-by-one, "i <= n", "i < n"]
    - [calculation, "long long term", "int term"]
    - [compile, "cin >> n", "cin << n"]
fare:
  inputs: ["2", "3", "4.5", "10", "12.25"]
  source: |
    #include <bits/stdc++.h>
    using namespace std;
    int main()
    {
        double km, fare;
        cin >> km;
        if (km <= 3)
            fare = 10;
        else if (km <= 10)
            fare = 10 + (km - 3) * 2;
        else
            fare = 24 + (km - 10) * 3;
        cout << fixed << setprecision(2);
        cout << "fare=" << fare << endl;
        return 0;
    }
  faults:
    - [format, "setprecision(2)", "setprecision(1)"]
    - [format, '"fare="', '"fare = "']
    - [calculation, "(km - 3) * 2", "km * 2"]
    - [calculation, "24 +", "10 +"]
    - [calculation, "double km", "int km"]
    - [compile, "fare = 10;", "fare = 10；"]
search:
  inputs: ["5 7\n1 3 5 7 9", "5 1\n1 3 5 7 9", "5 9\n1 3 5 7 9", "4 4\n1 3 5 7", "1 2\n2"]
  source: |
    #include <bits/stdc++.h>
    using namespace std;
    int main() {
        int n, x;
        cin >> n >> x;
        vector<int> a(n);
        for (int i = 0; i < n; i++) cin >> a[i];
        int low = 0, high = n - 1;
        int place = -1;
        while (low <= high) {
            int mid = (low + high) / 2;
            if (a[mid] == x) {
                place = mid + 1;
                break;
            }
            if (a[mid] < x) low = mid + 1;
            else high = mid - 1;
        }
        if (place == -1) cout << "not found\n";
        else cout << "found at " << place << "\n";
    }
  faults:
    - [condition, "low <= high", "low < high"]
    - [off-by-one, "place = mid + 1", "place = mid"]
    - [initial value, "place = -1", "place = 0"]
    - [endless, "low = mid + 1", "low = mid"]
    - [crash, "i < n; i++) cin", "i <= n; i++) cin"]
    - [format, "not found", "Not Found"]
table:
  inputs: ["1", "2", "4"]
  source: |
    #include <iostream>
    using namespace std;
    int main() {
        int n;
        cin >> n;
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= i; j++) {
                cout << j << "*" << i << "=" << i * j << " ";
            }
            cout << endl;
        }
        return 0;
    }
  faults:
    - [condition, "j <= i", "j <= n"]
    - [off-by-one, "int i = 1", "int i = 0"]
    - [format, '"*"', '"x"']
    - [calculation, "i * j <<", "i + j <<"]
    - [compile, "cout << endl", "cout << end1"]
letters:
  inputs: ["Hello 2024", "az AZ 09", "?!", "Zebra9"]
  source: |
    #include <bits/stdc++.h>
    using namespace std;
    int main() {
        string s;
        getline(cin, s);
        int letters = 0, digits = 0, others = 0;
        for (int i = 0; i < s.size(); i++) {
            char c = s[i];
            if ((c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'))
                letters++;
            else if (c >= '0' && c <= '9')
                digits++;
            else
                others++;
        }
        cout << "letters: " << letters << endl;
        cout << "digits: " << digits << endl;
        cout << "others: " << others << endl;
    }
  faults:
    - [condition, "c <= 'z'", "c < 'z'"]
    - [condition, "c >= '0' && c <= '9'", "c >= 0 && c <= 9"]
    - [calculation, "getline(cin, s)", "cin >> s"]
    - [uninitialised, "digits = 0", "digits"]
    - [off-by-one, "i < s.size()", "i <= s.size()"]
    - [format, "<< digits << endl", "<< digits"]
    - [crash, "s[i]", "s.at(i + 1)"]
gcd:
  inputs: ["12 18", "7 5", "10 10", "9 27"]
  source: |
    #include <iostream>
    using namespace std;
    int divisor(int a, int b) {
        while (b != 0) {
            int r = a % b;
            a = b;
            b = r;
        }
        return a;
    }
    int main() {
        int a, b;
        cin >> a >> b;
        int g = divisor(a, b);
        cout << g << " " << a / g * b << endl;
        return 0;
    }
  faults:
    - [condition, "b != 0", "b > 1"]
    - [calculation, "divisor(a, b);", "divisor(a, a);"]
    - [format, '<< " " <<', '<< "," <<']
    - [crash, "a % b", "a % (a - b)"]
    - [compile, "divisor(a, b);", "divisor(a);"]
collatz:
  inputs: ["1", "6", "7", "16"]
  source: |
    #include <iostream>
    using namespace std;
    int main()
    {
        int n;
        cin >> n;
        int steps = 0;
        int peak = n;
        while (n != 1)
        {
            if (n % 2 == 0)
                n = n / 2;
            else
                n = 3 * n + 1;
            if (n > peak) peak = n;
            steps++;
        }
        cout << "steps=" << steps << ", peak=" << peak << endl;
        return 0;
    }
  faults:
    - [initial value, "peak = n;\n    while", "peak = 0;\n    while"]
    - [uninitialised, "steps = 0", "steps"]
    - [condition, "n != 1", "n > 2"]
    - [format, '", peak="', '" peak="']
    - [prompt, "        steps++;", "        cout << n << endl;\n        steps++;"]
    - [condition, "n > peak", "n < peak"]
narcissus:
  heldOut: true
  inputs: ["100 200", "370 371", "500 600", "100 407"]
  source: |
    #include <bits/stdc++.h>
    using namespace std;
    int main() {
        int from, to;
        cin >> from >> to;
        bool any = false;
        for (int x = from; x <= to; x++) {
            int a = x / 100;
            int b = x / 10 % 10;
            int c = x % 10;
            if (a * a * a + b * b * b + c * c * c == x) {
                cout << x << endl;
                any = true;
            }
        }
        if (!any) cout << "no" << endl;
    }
  faults:
    - [off-by-one, "x <= to", "x < to"]
    - [calculation, "x / 10 % 10", "x % 100"]
    - [initial value, "any = false", "any = true"]
    - [format, "x << endl", 'x << " "']
    - [format, '"no"', '"没有"']
    - [condition, "!any", "any"]
