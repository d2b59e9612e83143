# The model reads `description` and `parameters`. People see `title`, and admins the description too.
search_knowledge:
  title: 校内资料
  description: 搜索校内资料，如规章、通知、教材和教案。
  parameters:
    query: 要查的问题。
pupil_results:
  title: 学生成绩
  description: 查某一位学生的近况，包括作业得分和各知识点的掌握程度。
  parameters:
    pupil: 学生的姓名或学号。
    class: 所在班级，用户说了才填。
class_state:
  title: 班级状况
  description: 查一个班的整体状况，包括现在谁在做题、谁卡住了，以及各知识点的掌握程度。
  parameters:
    class: 班级名称。“我们班”就不填。
common_errors:
  title: 常见错误
  description: 查一个班的作业里哪些题错得最多、错在哪里。
  parameters: &homework
    class: 班级名称。“我们班”就不填。
    assignment: 作业的标题，用户说了才填。
    period: 时间范围，用户说了才填。
assignments:
  title: 作业与提交
  description: 查一个班有哪些作业、何时截止、谁还没交。
  parameters: *homework
draft_maths_exercise:
  title: 数学练习题
  description: 起草一道数学题。题目由你来写，工具会验证答案。
  parameters:
    statement: 题目，只含一个问题。
    answer: 最终答案。
    equations: 应用题要给出能确定答案的方程。
    unknown: 方程中要求的未知数。
draft_code_exercise:
  title: 编程练习题
  description: 起草一道编程题。题目由你来写，工具会用你的测试运行你的参考程序。
  parameters:
    statement: 题目，说明输入和输出。
    language: 编程语言。
    solution: 完整的参考程序。
    tests: 至少四组输入和期望输出。
current_time:
  title: 日期和时间
  description: 查学校所在时区今天的日期、星期和现在的时间。
cluster_state:
  title: 模型副本与队列
  description: 查模型副本是否正常，以及排队的请求有多少。
