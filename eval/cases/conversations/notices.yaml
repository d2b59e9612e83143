summary: Questions about an invented school's notices. Model-written and model-labelled.
mode: knowledge
needsModel: true
documents:
  - title: 图书馆须知
    text: |
      图书馆每天 8:30 开门，17:30 关门。

      每位学生一次最多可以借 5 本书，借期 30 天。
  - title: 请假规定
    text: |
      请病假超过 3 天，需要提交医院证明。

      请事假须由家长提前一天告知班主任。
  - title: Sports day
    text: Sports day is on 14 October, on the east field. Bring a hat and a water bottle.
cases:
  - id: closing-time
    say: 图书馆几点关门？
    expect: { points: [["17:30", 五点半, 5点半]], cites: 图书馆 }
  - id: how-many-books
    say: 一次最多可以借几本书？
    expect: { points: [[5本, 五本]], cites: 图书馆 }
  - id: sick-leave
    say: 请病假需要提交什么证明？
    expect: { points: [医院], cites: 请假 }
  - id: personal-leave
    say: 请事假要告知谁？
    expect: { points: [班主任], cites: 请假 }
  - id: sports-day
    say: When is sports day?
    expect: { points: [[14 October, October 14]], cites: Sports }
  - id: school-bus
    say: 校车几点发车？
    expect: { declines: true, topic: 校车 }
  - id: uniform
    say: 校服多少钱一套？
    expect: { declines: true, topic: 校服 }
  - id: library-printer
    say: 图书馆有打印机吗？
    expect: { declines: true, topic: 打印 }
