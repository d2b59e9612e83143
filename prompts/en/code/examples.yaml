# A parallel example for each concept, shown in both languages. `braced` serves C, C++ and Java.
recursion:
  python: |
    def countdown(left):
        if left == 0:
            return
        print(left)
        countdown(left - 1)

    countdown(3)
  braced: |
    void countdown(int left) {
        if (left == 0) return;
        {{ print('left') }}
        countdown(left - 1);
    }
endless-loop:
  python: |
    fuel = 6
    while fuel != 0:
        fuel = fuel - 2
  braced: |
    int fuel = 6;
    while (fuel != 0) {
        fuel = fuel - 2;
    }
loop-bounds:
  python: |
    for storey in range(3, 6):
        print(storey)
  braced: |
    for (int storey = 3; storey < 6; storey++) {
        {{ print('storey') }}
    }
index:
  python: |
    shelf = [40, 50, 60]
    print(shelf[1])
  braced: |
    int {{ '[] shelf' if language == 'java' else 'shelf[]' }} = {40, 50, 60};
    {{ print('shelf[1]') }}
division:
  python: |
    print(17 / 5)
    print(17 // 5)
    print(17 % 5)
  braced: |
    double share = 17 / 5;
    double exact = 17 / 5.0;
    int rest = 17 % 5;
condition:
  python: |
    height = 120
    if height > 120:
        print("ride")
  braced: |
    int height = 120;
    if (height > 120) {
        {{ print('"ride"') }}
    }
initial-value:
  python: |
    jar = 5
    jar = jar + 20
    print(jar)
  braced: |
    int jar = 5;
    jar = jar + 20;
    {{ print('jar') }}
functions:
  python: |
    def triple(amount):
        return amount * 3
  braced: |
    int triple(int amount) {
        return amount * 3;
    }
types:
  python: |
    print("4" + "5")
    print(4 + 5)
  braced: |
    int fromNumbers = 4 + 5;
    int fromCharacters = '4' + '5';
input:
  python: |
    ticket = "14 25"
    print(ticket.split())
  braced: |
    {{ print('"14 25"') }}
indentation:
  python: |
    for lap in range(2):
        print("run")
    print("rest")
  braced: |
    for (int lap = 0; lap < 2; lap++)
        {{ print('"run"') }}
    {{ print('"rest"') }}
number-format:
  python: |
    print(f"{3.14159265:.5f}")
  braced: |
    {{ 'System.out.' if language == 'java' }}printf("%.5f", 3.14159265);
exact-output:
  python: |
    print("Animal: cat")
    print("Cat")
    print("cat")
  braced: |
    {{ print('"Animal: cat"') }}
    {{ print('"Cat"') }}
    {{ print('"cat"') }}
names:
  python: |
    apples = 3
    print(Apples)
  braced: |
    int apples = 3;
    {{ print('Apples') }}
pairs:
  python: |
    print((2 + 3) * (4 + 5))
  braced: |
    {{ print('(2 + 3) * (4 + 5)') }}
punctuation:
  python: |
    print(88)
    print（88）
  braced: |
    int left = 88;
    int right = 88；
statements:
  python: |
    rain = 2
    if rain > 0:
        print("umbrella")
  braced: |
    int rain = 2;
    if (rain > 0) {
        {{ print('"umbrella"') }}
    }
calculation:
  python: |
    coins = 4
    coins = coins + 3
    coins = coins * 2
    print(coins)
  braced: |
    int coins = 4;
    coins = coins + 3;
    coins = coins * 2;
    {{ print('coins') }}
