# Problems for simulated pupils. `wrong` holds their likely errors, and `steps` the working of a pupil who has understood.
# With `set`, the teacher sets the problem with its answer; otherwise the pupil types it.
- {
    problem: "求函数 f(x)=x^2-4x+3 的最小值",
    idea: 先配方,
    wrong: [最小值是3, "0"],
    steps: [f(x)=(x-2)^2-1],
    answer: 最小值是-1,
  }
- { problem: "解方程 3x+5=20", idea: 把5移到右边, wrong: ["3x=20+5\n3x=25", x=4], steps: [3x=15], answer: x=5 }
- {
    problem: "解方程 x^2-5x+6=0",
    idea: 用十字相乘,
    wrong: [x=2, x=-2或x=-3],
    steps: [(x-2)(x-3)=0],
    answer: x₁=2，x₂=3,
  }
- { problem: "解不等式 -2x+1>7", idea: 先移项, wrong: ["-2x>6\nx>-3", x>3], steps: [-2x>6], answer: x<-3 }
- {
    problem: "解方程组 x+y=10，x-y=4",
    idea: 两式相加消元,
    wrong: ["x=6，y=4", "x=3，y=7"],
    steps: [2x=14],
    answer: x=7，y=3,
  }
- { problem: "计算 1/2+1/3", idea: 先通分, wrong: [2/5, 1/6], steps: [1/2+1/3=3/6+2/6], answer: 六分之五 }
- {
    problem: "因式分解 x^2-9",
    idea: 用平方差公式,
    wrong: [(x-3)^2, (x-9)(x+1)],
    steps: [x^2-9=x^2-3^2],
    answer: (x+3)(x-3),
  }
- { problem: "求 y=x^3+2x 的导数", idea: 逐项求导, wrong: [3x^2+2x, x^2+2], steps: [], answer: y'=3x^2+2 }
- {
    problem: "在△ABC中，∠A=50°，∠B=60°，求∠C的度数。",
    set: 70°,
    idea: 用内角和,
    wrong: [110度, ∠C=80°],
    steps: [50+60=110],
    answer: ∠C=70°,
  }
- {
    problem: "图书角有46本书，借走18本，还剩多少本？",
    set: "28",
    idea: 用减法,
    wrong: [64本, 46-18=32],
    steps: [],
    answer: 还剩二十八本,
  }
- {
    problem: "学校买来6箱粉笔，每箱25盒，用去40盒，还剩多少盒？",
    set: "110",
    idea: 先求一共有多少盒,
    wrong: ["190", 6×25=140],
    steps: [6×25=150],
    answer: 150-40=110（盒）,
  }
- {
    problem: "一件衣服原价200元，打八折出售，现价多少元？",
    set: 160元,
    idea: 用乘法,
    wrong: [40元, "250"],
    steps: [],
    answer: 200×0.8=160元,
  }
- {
    problem: "一根绳子长2米，剪去50厘米，还剩多少厘米？",
    set: 150厘米,
    idea: 先把米换成厘米,
    wrong: [48厘米, 150米],
    steps: [2米=200厘米],
    answer: 1.5米,
  }
- {
    problem: "下列各数中，是质数的是（ ） A. 9 B. 15 C. 17 D. 21",
    set: C,
    idea: 我想一个一个找因数,
    wrong: [选A],
    steps: [],
    answer: 我选C,
  }
- {
    problem: "Solve 4x - 6 = 18",
    idea: I would add 6 to both sides,
    wrong: ["4x = 18 - 6\n4x = 12", x = 3],
    steps: [4x = 24],
    answer: I think x = 6,
  }
- {
    problem: "Find the minimum of y = x^2 - 6x + 11",
    idea: Maybe complete the square,
    wrong: [The minimum is 11, "5"],
    steps: [y = (x-3)^2 + 2],
    answer: The minimum is 2,
  }
- {
    problem: "Simplify 3(x + 2) - 2x",
    idea: Expand the bracket first,
    wrong: [x + 2, 5x + 6],
    steps: [3(x+2)-2x = 3x+6-2x],
    answer: x + 6,
  }
- {
    problem: "A baker packs 9 boxes with 6 buns in each. How many buns are packed?",
    set: "54",
    idea: I should multiply,
    wrong: [15 buns, 9 x 6 = 56],
    steps: [],
    answer: fifty-four buns,
  }
- {
    problem: "Mia has 45 stickers. She gives 12 to Sam and buys 20 more. How many has she now?",
    set: "53",
    idea: First work out what is left,
    wrong: ["77", It is 13],
    steps: [45 - 12 = 33],
    answer: 33 + 20 = 53,
  }
- {
    problem: "A right triangle has legs 6 and 8. Find the hypotenuse.",
    set: "10",
    idea: Use Pythagoras,
    wrong: ["14", "48"],
    steps: [6^2 + 8^2 = 100],
    answer: It is 10,
  }
