# School material and questions about it, written and labelled by a model.
# asked: answered, in a pupil's own words. reworded: answered, with few of the passage's words.
# absent: on the passage's topic, and not answered by it.
documents:
  - title: 学生手册
    sections:
      - heading: 图书馆
        text: 图书馆周一至周五 8:00 至 17:30 开放。学生凭校园卡借书，每次最多三本，借期两周，可续借一次。遗失图书按原价赔偿。
        asked: [图书馆几点开放？, 一次能借几本书？, 老师，请问借书的借期是多久呀]
        reworded: [借来的小说弄丢了要掏钱吗？, 阅览室傍晚什么时候关门？]
        absent: [图书馆有多少藏书？, 图书馆的馆长是谁？]
      - heading: 请假
        text: 学生因病不能到校，家长应在当天 8:00 前告知班主任。病假超过三天须出具医院证明。事假须提前一天书面申请。
        asked: [生病了怎么请假？, 病假几天需要医院证明？, 事假要提前多久申请]
        reworded: [发烧了没法上学该跟谁说？, 感冒在家躺了一星期，回来要交诊断书吗？]
        absent: [请假会影响评优吗？, 一学期最多能请多少天事假？]
      - heading: 电子产品
        text: 手机不得带入课堂。确有需要的，入校后交班主任统一保管，放学时领回。电话手表上课期间须设为静音。
        asked: [可以带手机来学校吗？, 上课能戴电话手表吗？]
        reworded: [我的 iPhone 白天放在哪儿？]
        absent: [手机被没收后要写检讨吗？]
      - heading: 食堂
        text: 食堂 11:40 开始供应午餐，每餐 12 元，从校园卡扣费。对花生、海鲜等食物过敏的学生，请在开学第一周向后勤处登记。
        asked: [食堂午餐多少钱？, 对海鲜过敏怎么办？, 食堂几点开饭]
        reworded: [中午吃一顿饭要花多少？, 我一吃虾就起疹子，该告诉哪个部门？]
        absent: [食堂周三的菜单是什么？, 食堂供应早餐吗？]
      - heading: 着装
        text: 周一升旗仪式须穿全套校服。体育课须穿运动鞋。学生不得染发、烫发或佩戴首饰。
        asked: [升旗仪式要穿校服吗？, 学生可以染发吗？]
        reworded: [能戴耳环和项链上学吗？, 我想把头发弄成黄色行不行？]
        absent: [校服多少钱一套？]
      - heading: 消防安全
        text: 听到火警铃声，应立即用湿毛巾捂住口鼻，弯腰沿楼梯撤离到操场，不得乘坐电梯。
        asked: [听到火警应该撤离到哪里？, 火警时能坐电梯吗？]
        reworded: [教学楼着火了怎么逃生？]
        absent: [消防演习每年举行几次？]
  - title: 八年级科学讲义
    sections:
      - heading: 光合作用
        text: 绿色植物在叶绿体中利用光能，把二氧化碳和水转化为有机物，并释放氧气。光照越强，在一定范围内光合作用越旺盛。
        asked: [什么是光合作用？, 光合作用在哪里进行？, 光合作用的原料是什么]
        reworded: [树叶怎样靠太阳给自己制造养料？]
        absent: [光合作用是谁最早发现的？]
      - heading: 浮力
        text: 浸在液体中的物体受到向上的浮力，其大小等于物体排开的液体所受的重力，这就是阿基米德原理。浮力大于重力时物体上浮。
        asked: [浮力的大小等于什么？, 讲讲阿基米德原理, 物体什么时候会上浮？]
        reworded: [轮船那么沉为什么能漂在海面上？]
        absent: [阿基米德是哪国人？]
      - heading: 声音的传播
        text: 声音由物体振动产生，靠介质传播，真空不能传声。15 ℃ 时空气中的声速约为 340 m/s。
        asked: [声音是怎么产生的？, 空气中的声速是多少？]
        reworded: [宇航员在太空里为什么听不见彼此说话？]
        absent: [水中的声速是多少？]
      - heading: 惯性
        text: 一切物体都有保持原来运动状态不变的性质，叫作惯性。惯性的大小只与质量有关。
        asked: [惯性是什么意思？, 惯性大小跟什么有关？]
        reworded: [为什么汽车急刹车时人还会继续往前冲？]
        absent: [惯性导航的原理是什么？]
      - heading: 蒸发
        text: 蒸发是液体表面发生的汽化现象。温度越高、表面积越大、空气流动越快，蒸发越快。蒸发吸热，有致冷作用。
        asked: [影响蒸发快慢的因素有哪些？, 蒸发吸热还是放热？]
        reworded: [怎样让湿衣服干得快一点？]
        absent: [酒精的沸点是多少？]
  - title: Python 入门
    sections:
      - heading: 列表
        text: 列表用方括号表示，下标从 0 开始。用 append 在末尾添加元素，用 len 得到元素个数。
        asked: [列表的下标从几开始？, append 是干什么的？, 怎么给列表添加元素]
        reworded: [怎样知道数组里一共有多少项？]
        absent: [列表怎么排序？]
      - heading: 循环
        text: while 循环在条件成立时反复执行。break 立即结束循环，continue 跳过本轮剩下的语句。
        asked: [break 和 continue 有什么区别？, 什么是 while 循环？]
        reworded: [程序一直重复运行，怎么让它中途停下来？]
        absent: [循环最多能嵌套几层？]
  - title: Year 7 handbook
    sections:
      - heading: Homework
        text: Homework is set on Mondays and Thursdays and should take no more than 40 minutes. Late work earns a lunchtime detention.
        asked: [When is homework set?, How long should homework take?, What happens if my homework is late?]
        reworded: ["What is the punishment for missing an assignment deadline?"]
        absent: [Can I type my homework on a laptop?]
      - heading: Buses
        text: School buses leave from the north gate at 3:45 pm. A bus pass costs £60 a term and is sold at the office.
        asked: [What time do the buses leave?, How much is a bus pass?]
        reworded: ["Where do I catch my ride home in the afternoon?"]
        absent: [Who drives the school bus?]
      - heading: Lost property
        text: Lost property is kept in the caretaker's room for one month, then given to charity. Label all clothing with your name.
        asked: [Where is lost property kept?, How long is lost property kept for?]
        reworded: ["I can't find my jacket, where should I look?"]
        absent: [Is there a reward for handing in lost money?]
      - heading: Volcanoes
        text: A volcano erupts when magma rises through the crust. Above ground, magma is called lava. Most volcanoes lie along plate boundaries.
        asked: [Why does a volcano erupt?, What is the difference between magma and lava?]
        reworded: ["What makes molten rock burst out of a mountain?"]
        absent: [What is the tallest volcano?]
elsewhere:
  - 游泳馆几点开放？
  - 宿舍晚上几点熄灯？
  - 期末考试是什么时候？
  - 学费多少钱？
  - 校长是谁？
  - 学生可以骑电动车上学吗？
  - 怎么申请奖学金？
  - 什么是呼吸作用？
  - 摩擦力的大小跟什么有关？
  - 光在真空中的速度是多少？
  - 什么是欧姆定律？
  - 字典怎么添加元素？
  - 什么是递归？
  - 秦始皇是哪一年统一中国的？
  - 今天天气怎么样？
  - 世界上最高的山是什么？
  - 学校有足球队吗？
  - 怎么做红烧肉？
  - What time does the swimming pool open?
  - How much is a school tie?
  - Why do earthquakes happen?
  - Who is the head teacher?
  - When do the summer holidays start?
  - What is the capital of France?
