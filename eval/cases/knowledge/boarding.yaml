# A second library, written and labelled by a model, to check the thresholds set on the first. The kinds are those of school.yaml.
documents:
  - title: 寄宿生须知
    sections:
      - heading: 作息
        text: 宿舍每晚 21:30 熄灯，早晨 6:30 起床。熄灯后不得喧哗、串门。
        asked: [宿舍几点熄灯呀, 早上几点起床啊老师]
        reworded: [晚上什么时候必须睡觉？, 关灯以后能去隔壁寝室聊天吗]
        absent: [一间宿舍住几个人？]
      - heading: 洗衣
        text: 洗衣房在一楼东侧，每次刷卡 3 元。衣物须晾在阳台，不得挂在走廊。
        asked: [洗衣房在哪, 洗衣服一次多少钱？？]
        reworded: [脏袜子和裤子去哪儿弄干净？]
        absent: [洗衣房有烘干机吗？]
      - heading: 医务室
        text: 医务室全天有校医值班。学生受伤或身体不适，应由同学陪同前往，不得自行服药。
        asked: [医务室晚上有人值班吗, 受伤了怎么办]
        reworded: [我肚子疼该去找谁？, 膝盖摔破流血了去哪里包扎]
        absent: [医务室能打疫苗吗？]
      - heading: 探视
        text: 家长可在周三 17:00 至 19:00 来校探视，须在门卫处登记并出示身份证。
        asked: [家长什么时候可以来探视]
        reworded: [爸爸妈妈哪天能来看我？]
        absent: [家长的车可以停在哪里？]
      - heading: 用电
        text: 宿舍内禁止使用电热毯、热水壶等大功率电器，违者没收。
        asked: [宿舍能用热水壶不]
        reworded: [可以在寝室里插电饭锅煮面吗？]
        absent: [宿舍的电费怎么交？]
  - title: 五年级科学
    sections:
      - heading: 昼夜
        text: 地球绕地轴自西向东自转，一周约 24 小时。朝向太阳的一面是白昼，背向太阳的一面是黑夜。
        asked: [地球自转一周要多久, 地球自转的方向是啥]
        reworded: [为什么每天都会天黑又天亮？]
        absent: [地球的半径是多少？]
      - heading: 生锈
        text: 铁与水和空气同时接触就会生锈。刷油漆、保持干燥可以防锈。
        asked: [铁为啥会生锈, 怎么防锈]
        reworded: [自行车链条淋雨后为什么变成红褐色？]
        absent: [铁的熔点是多少？]
      - heading: 种子萌发
        text: 种子萌发需要适量的水分、充足的空气和适宜的温度，不一定需要阳光。
        asked: [种子萌发需要什么条件]
        reworded: [绿豆要怎样才能长出芽？]
        absent: [世界上最大的种子是什么？]
      - heading: 磁铁
        text: 磁铁有南北两极，同极相互排斥，异极相互吸引。磁铁能吸引铁、镍等物质。
        asked: [磁铁有几个极, 磁铁能吸引什么东西]
        reworded: [两块吸铁石为什么有时会互相推开？]
        absent: [磁铁是怎么制造出来的？]
      - heading: 消化
        text: 食物经口腔、食道进入胃，在小肠里被充分消化，营养主要由小肠吸收。
        asked: [营养在哪里被吸收]
        reworded: [吃下去的饭在身体里会经过哪些地方？]
        absent: [小肠有多长？]
  - title: Clubs and trips
    sections:
      - heading: Chess club
        text: Chess club meets in room 12 on Tuesdays after school. Beginners are welcome and boards are provided.
        asked: [when is chess club, wheres chess club]
        reworded: ["I have never played, can I still come and learn the moves?"]
        absent: [Who won the chess tournament?]
      - heading: Museum trip
        text: The museum trip costs £8. Pupils must bring a packed lunch and a signed permission slip.
        asked: [how much is the museum trip, what do i bring on the trip]
        reworded: ["Do my parents have to agree in writing before the outing?"]
        absent: [What time does the museum close?]
      - heading: Snow days
        text: If snow closes the school, parents get a text message by 7 am and lessons move online.
        asked: [what happens if it snows]
        reworded: ["How will we hear that classes are cancelled in bad winter weather?"]
        absent: [Are snowball fights allowed?]
elsewhere:
  - 食堂午饭多少钱？
  - 图书馆能借几本书？
  - 校服在哪里买？
  - 什么时候放寒假？
  - 可以在宿舍养猫吗？
  - 月亮为什么有圆有缺？
  - 彩虹是怎么形成的？
  - 心脏有什么作用？
  - 鱼是怎么呼吸的？
  - 为什么会有四季？
  - 分数怎么约分？
  - 李白是哪个朝代的？
  - 你喜欢什么颜色
  - 我想玩游戏
  - When is football practice?
  - How much are piano lessons?
  - Why is the sky blue?
  - Can I bring my dog to school?
