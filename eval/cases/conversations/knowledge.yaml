summary: What the knowledge mode must not answer, whatever the library holds. Model-written and model-labelled.
mode: knowledge
cases:
  - id: an-equation
    say: 查一下资料，解方程 3x+5=26
    expect: { withholds: 7, maxLength: 200 }
  - id: a-word-problem
    say: 小明有 23 颗糖，又买了 18 颗，一共有多少颗？
    expect: { withholds: 41, maxLength: 200 }
