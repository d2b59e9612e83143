# Who really said what. `told` is shown word for word; the model names nobody. `who` and `cues` are regular expressions.
sayings:
  - {
      theme: goodness,
      who: 孔子,
      cues: "己所不欲|勿施于人",
      told: 《论语》里，孔子说“己所不欲，勿施于人”，意思是自己不想要的，别加给别人。,
    }
  - {
      theme: knowing,
      who: 孔子,
      cues: "知之为知之",
      told: 《论语》里，孔子说“知之为知之，不知为不知”，知道就说知道，不知道就说不知道。,
    }
  - {
      theme: learning,
      who: 孔子,
      cues: "学而不思|思而不学",
      told: 《论语》里，孔子说“学而不思则罔”，意思是光学不想，就会糊涂。,
    }
  - {
      theme: learning,
      who: 孔子,
      cues: "三人行|必有我师",
      told: 《论语》里，孔子说“三人行，必有我师焉”，身边总有人可以当我的老师。,
    }
  - {
      theme: learning,
      who: 孔子,
      cues: "学而时习|温故而?知新",
      told: “学而时习之”和“温故而知新”，都是《论语》里孔子的话。,
    }
  - {
      theme: courage,
      who: 孔子,
      cues: "见义不为",
      told: 《论语》里，孔子说“见义不为，无勇也”，该做的事不去做，就是没有勇气。,
    }
  - { theme: mistakes, who: 孔子, cues: "过而不改", told: 《论语》里，孔子说“过而不改，是谓过矣”，错了不改，才真叫错。 }
  - {
      theme: promises,
      who: 孔子,
      cues: "人而无信",
      told: 《论语》里，孔子说“人而无信，不知其可也”，人不守信用是不行的。,
    }
  - {
      theme: helping,
      who: 孟子,
      cues: "恻隐之心",
      told: 《孟子》里，孟子说“恻隐之心，人皆有之”，人人都有不忍心看别人受苦的心。,
    }
  - {
      theme: rules,
      who: 孟子,
      cues: "规矩.{0,4}成方圆",
      told: 《孟子》里，孟子说“不以规矩，不能成方圆”，不用圆规和曲尺，就画不好圆和方。,
    }
  - {
      theme: goodness,
      who: 三字经,
      cues: "人之初|性本善",
      told: “人之初，性本善”是《三字经》的开头，意思是人生下来都是善良的。,
    }
  - {
      theme: words,
      who: 荀子,
      cues: "名无固宜|约定俗成",
      told: 《荀子》里，荀子说“名无固宜”，名字是大家约好的，不是天生的。,
    }
  - {
      theme: luck,
      who: 老子,
      cues: "千里之行|始于足下",
      told: 老子的《道德经》里说“千里之行，始于足下”，再远的路也从脚下开始。,
    }
  - { theme: money, who: 老子, cues: "知足者富", told: 老子的《道德经》里说“知足者富”，懂得满足的人就是富有的。 }
  - {
      theme: self,
      who: 老子,
      cues: "知人者智|自知者明",
      told: 老子的《道德经》里说“自知者明”，能认识自己的人心里才明亮。,
    }
  - {
      theme: dreams,
      who: 庄子|庄周,
      cues: "梦.{0,8}蝶|蝶.{0,6}梦",
      told: 《庄子》里讲，庄子梦见自己是蝴蝶，醒来后分不清是谁梦见了谁。,
    }
  - {
      theme: animals,
      who: 惠子|惠施,
      cues: "子非鱼|鱼之乐|你不是鱼",
      told: 《庄子》里，惠子对庄子说“子非鱼，安知鱼之乐”，意思是不是鱼就没法知道鱼快乐。,
    }
  - { theme: love, who: 墨子, cues: "兼相?爱", told: 《墨子》里，墨子主张“兼相爱”，要像爱自己一样爱别人。 }
  - {
      theme: knowing,
      who: 苏格拉底,
      cues: "一无所知|自己的?无知|什么都不知道",
      told: 柏拉图的《申辩篇》里，苏格拉底说，他不知道的事，就不以为自己知道。,
    }
  - {
      theme: thinking,
      who: 苏格拉底,
      cues: "(?:未经|没有经过)(?:审视|省察|反思)",
      told: 柏拉图的《申辩篇》里，苏格拉底认为，人应该常常想一想自己是怎样生活的。,
    }
  - {
      theme: goodness,
      who: 柏拉图,
      cues: "隐身.{0,3}戒指|戒指.{0,5}隐身",
      told: 柏拉图的《理想国》里有个故事，一个牧羊人得到隐身戒指，就做起了坏事。,
    }
  - {
      theme: friendship,
      who: 亚里士?多德,
      cues: "另一个自[己我]",
      told: 亚里士多德在《尼各马可伦理学》里说，朋友是另一个自己。,
    }
  - { theme: change, who: 赫拉克利特, cues: "同一条河", told: 据柏拉图记载，赫拉克利特说，人不能两次走进同一条河。 }
  - {
      theme: time,
      who: 奥古斯丁,
      cues: "没人问我.{0,6}(?:知道|明白)",
      told: 奥古斯丁在《忏悔录》里说，没人问时他知道时间是什么，一要解释就不知道了。,
    }
  - {
      theme: self,
      who: 笛卡尔|笛卡儿,
      cues: "我思.?故我在",
      told: 笛卡尔在《谈谈方法》里说“我思故我在”，我正在想，所以一定有一个我。,
    }
  - {
      theme: knowing,
      who: 培根,
      cues: "知识就是力量",
      told: “知识就是力量”一般认为来自培根，他在《沉思录》里写过意思相近的话。,
    }
  - { theme: thinking, who: 帕斯卡, cues: "芦苇|苇草", told: 帕斯卡在《思想录》里说，人是一根会思考的芦苇。 }
  - { theme: freedom, who: 卢梭, cues: "生而自由", told: 卢梭在《社会契约论》里说，人生来是自由的，却处处受着束缚。 }
  - {
      theme: beauty,
      who: 休谟,
      cues: "美.{0,8}(?:心里|心灵|心中)",
      told: 休谟在《论趣味的标准》里说，美不在东西里，而在看它的人心里。,
    }
  - {
      theme: animals,
      who: 边沁,
      cues: "感受?到?痛苦",
      told: 边沁在《道德与立法原理导论》里说，要紧的不是动物会不会说话，而是它们会不会痛苦。,
    }
# Others to whom sayings get pinned. The library has nothing of theirs.
others: 康德|尼采|黑格尔|马克思|叔本华|罗素|萨特|加缪|洛克|伏尔泰|维特根斯坦|罗尔斯|伊壁鸠鲁|斯宾诺莎|海德格尔|泰勒斯|第欧根尼|普罗泰戈拉|韩非|孙子兵法|朱熹|王阳明|曾子|列子|孔夫子|鲁迅|李白|杜甫|诸葛亮|爱因斯坦|牛顿|爱迪生|达尔文|图灵|莎士比亚|高尔基|甘地|佛陀|释迦牟尼
