# What the tools say, to the person and to the model.
cut: "[结果过长，已在 2,000 字处截断。]"
no-such-tool: 没有这个工具。可用的工具有：{{ names }}。
bad-arguments: 参数有误：{{ problem }}
refused: 这不在您可以查看的范围内。
failed: “{{ title }}”暂时无法使用。
timed-out: “{{ title }}”没有及时响应。
waiting: “{{ title }}”已准备好，还没有发出。请核对内容，然后回复“确认”或“取消”。
cancelled: 已取消，没有发出任何内容。
lapsed: 没有发出，因为这个请求已超过一天，或者工具有了变动。请重新提出。
unknown: 请求已经发出，但没有收到明确的答复。我不会重发，请到该系统里核实是否已办成。

ambiguous: “{{ name }}”有 {{ count }} 个可能，您指的是哪一个？
which-class: 您指的是哪个班？
no-classes: 您还没有班级。
no-such-class: 在您可以查看的班级里，没有“{{ name }}”。
no-such-pupil: 在您可以查看的学生里，没有“{{ name }}”。
no-such-assignment: 这个班没有叫“{{ name }}”的作业。

search:
  found: 校内资料里有以下相关内容。
  nothing: 校内资料里没有这方面的内容。
  source: "{{ title }}{% if page %}，第 {{ page }} 页{% endif %}"

pupil: "{{ name }}{% if className %}（{{ className }}）{% endif %}{% if set %}最近 {{ set }} 份作业交了 {{ handedIn }} 份{% else %}还没有作业{% endif %}{% if uncorrected %}，有 {{ uncorrected }} 道错题待订正{% endif %}。{% if weakest %}最薄弱的知识点是{{ weakest }}。{% endif %}"
class: "{{ name }}共 {{ count }} 人，现在 {{ working }} 人在做题，{{ stuck }} 人卡住了。{% if weakest %}最薄弱的知识点是{{ weakest }}。{% endif %}"
hand-in: { in: 已交, late: 迟交, missing: 未交, unconfirmed: 待确认 }
period: { today: 今天, yesterday: 昨天, this_week: 本周, last_week: 上周, this_month: 本月 }
scope:
  none: "{{ name }}还没有作业。"
  period: "{{ name }}{{ period }}截止的作业有 {{ count }} 份。"
  instead: "{{ name }}没有{{ period }}截止的作业，下面是最近 {{ count }} 份的情况。"
  titled: 下面是{{ name }}“{{ title }}”的情况。
  latest: 下面是{{ name }}最近 {{ count }} 份作业的情况。
owing: "{% if count %}全班 {{ of }} 人，还有 {{ count }} 人没交。{% else %}全班都交了。{% endif %}"
errors:
  unmarked: 还没有批改过的答案。
  none: 已批改的答案全部正确。
  where: “{{ title }}”第 {{ number }} 题
  worst: "错得最多的是“{{ title }}”第 {{ number }} 题，已批改的 {{ marked }} 份里错了 {{ wrong }} 份{% if tied %}，另有 {{ tied }} 题与它并列{% endif %}。{% if error %}最常见的错误：{{ error.name }}。讲评建议：{{ error.advice }}{% endif %}"

connector:
  done: “{{ title }}”已完成。
  answered: “{{ title }}”已返回结果。
  refused: “{{ title }}”返回了错误（{{ code }}）。
  unreachable: 连不上“{{ title }}”。
  not-listed: 运维人员已不再允许访问“{{ title }}”的地址。
  redirected: “{{ title }}”跳转到了不允许访问的地址，或跳转次数过多。
  secret-lost: 无法读取“{{ title }}”的密钥，需要管理员重新填写。
  dots: 填入地址的值不能用“.”或“..”作为路径的一段。

exercise:
  verified: 草稿如下，答案已经过求解验证。
  corrected: 草稿如下。模型自己给的答案有误，这里的答案是求解得出的。
  from-equations: 草稿如下。答案由这些方程解出，请核对它们与题意是否一致：`{{ equations }}`
  tests-pass: 草稿如下。参考程序已在沙箱中通过全部 {{ count }} 组测试。
  several-parts: 请只写一个问题，不要分小题。
  unsolved: 无法验证答案。请给出 `equations` 和 `unknown`，或把题目写得更直接。
  inconsistent: 方程解出的是 {{ key }}，与所给答案不一致。
  tests-fail: 参考程序没有通过第 {{ number }} 组测试：{{ detail }}

time: 现在是 {{ time }}（{{ timeZone }}）。
cluster: 共 {{ count }} 个副本，{{ ready }} 个正常；{{ waiting }} 个请求在排队。
replica: { starting: 启动中, ready: 正常, doubted: 存疑, out: 已停用 }

# A title, then the columns.
tables:
  replicas: [副本, 副本, 模型, 状态, 并发上限, 正在处理]
  mastery: [知识点掌握（由弱到强）, 知识点, 估计值（%）]
  homework: [作业, 作业, 截止, 状态, 得分]
  assignments: [作业提交, 作业, 截止, 未交, 已交人数]
  errors: [错得最多的题, 题目, 最常见的错误, 答错人数]
  recent-errors: [近 30 天的错误, 错误, 人数]
  stuck: [卡住的学生, 学生, 题目, 最近的错误]
