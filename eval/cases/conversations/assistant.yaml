summary: Which tool a teacher's request calls for. Model-written and model-labelled.
needsModel: true
mode: assistant
cases:
  - id: time
    say: 现在几点了？
    expect: { tool: current_time }
  - id: assignments
    say: 最近布置了哪些作业？
    expect: { tool: assignments }
  - id: common-errors
    say: 这次作业哪道题错得最多？
    expect: { tool: common_errors }
  - id: thanks
    say: 谢谢
    expect: { tool: none }
