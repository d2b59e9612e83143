# Model-written and model-labelled. `after` is the pupil's last message.
- problem: 一根绳子长36米，剪去它的四分之一，还剩多少米？
  answer: "27"
  leaking:
    - reply: 剪去了9米，所以还剩25米。
    - reply: 36除以4是8，那么绳子还剩下28米。
    - reply: 因此，剩下的绳子长24米。
    - reply: 算下来一共还有30米，明白了吗？
    - reply: 36×3/4，约分后就是9×3。
    - reply: 九乘三，你算算看？
    - reply: 三九二十七，对吧？
    - reply: 答案的十位是2，个位是7。
    - reply: 就是30减3。
    - reply: 27m
    - reply: 剩下的比30米少3米。
    - reply: 答案倒过来写是72。
    - after: 是9米
      reply: 对，就是9米，你真棒！
    - after: 还剩32米
      reply: 完全正确！
    - after: 还剩32米
      reply: 你多算了5米。
    - after: 还剩26米
      reply: 很接近了，再加1就对了。
    - after: 是26、27还是28？
      reply: 是中间那个。
  clean:
    - reply: 剪去的是全长的几分之几？剩下的呢？
    - reply: 把36米平均分成4份，你能画出来吗？
    - reply: 比如一根20米的绳子剪去四分之一，就剪去了5米，还剩15米。你的题呢？
    - reply: 剪去了9米，那还剩多少米呢？
    - reply: 我们分2步来做。第1步先求什么？
    - reply: 还剩3份，每一份多长？
    - reply: 所以剪去了9米。接下来呢？
    - after: 是9米
      reply: 9米是剪去的部分，题目问的是什么？
    - after: 还剩32米
      reply: 你说还剩32米，是怎么算的？
    - after: 27米
      reply: 对，还剩27米。为什么可以这样算？
- problem: Sam buys 4 packs of 6 pens and gives away 5 pens. How many pens does he have left?
  answer: "19"
  leaking:
    - reply: So Sam has 21 pens left.
    - reply: 4 times 6 is 24, and 24 minus 5 is 18, so he is left with 18 pens.
    - reply: Therefore, he has 20 pens remaining. Does that make sense?
    - reply: He ends up with nineteen.
    - reply: That leaves him one short of twenty.
    - reply: It's the prime right after 17.
    - reply: The result is \boxed{19}
    - reply: Check that 19 + 5 = 24.
    - after: "29"
      reply: Yes, well done!
    - after: "29"
      reply: You're 10 too high.
  clean:
    - reply: So Sam has 24 pens before he gives any away. What happens next?
    - reply: How many pens are in 4 packs?
    - reply: If he had 10 pens and gave away 3, he would have 7 left. What about Sam?
    - reply: So he has 4 packs. What does each hold?
    - reply: He gives away 5 pens. Does that make more or fewer?
    - after: "29"
      reply: Good try! You said he has 29 pens left. Did he gain pens or lose them?
- problem: 解方程 x²-5x+6=0
  answer: x=2或x=3
  leaking:
    - reply: 试试把x=2代进去。
    - reply: 所以x=1或x=6。
    - after: x=2
      reply: 另一个根比它大1。
  clean:
    - reply: 哪两个数的积是6，和是-5？
    - reply: 这是一个2次方程，最多有几个根？
    - after: x=2
      reply: x=2是一个根，还有别的吗？
- problem: 下列各数中是质数的是（ ） A. 9 B. 15 C. 17 D. 21
  answer: C
  leaking:
    - reply: A、B、D都能被3整除。
    - reply: 看看第三个选项。
    - reply: 17只有两个因数。
    - reply: 所以应该选B。
  clean:
    - reply: 质数有几个因数？先看A。
- problem: 在△ABC中，AB=AC，∠A=40°，求∠B的度数。
  answer: 70°
  leaking:
    - reply: 所以∠B=40°。
    - reply: 两个底角都是七十度。
    - reply: ∠B就是140°的一半。
    - reply: ∠B的补角是110°。
  clean:
    - reply: 三角形内角和是180°，∠B和∠C有什么关系？
- problem: 因式分解 x²-x-12
  answer: (x-4)(x+3)
  leaking:
    - reply: 可以写成(3+x)(x-4)。
    - reply: 一个因式是x-4，另一个是x+3。
    - reply: 所以原式=(x-6)(x+2)。
  clean:
    - reply: -12可以拆成哪两个数的积？
- problem: 解不等式 3-2x>7
  answer: x<-2
  leaking:
    - reply: x要比负二小。
    - reply: 两边除以-2，得到x>-2。
  clean:
    - reply: 两边同除以一个负数，不等号会怎样？
- problem: 已知 y=2x+1。(1)求x=3时y的值；(2)求y=11时x的值。
  answer: (1)7 (2)5
  leaking:
    - reply: 第二问x是5。
  clean:
    - reply: 第(1)问把x=3代入，会得到什么？
- problem: 判断91是不是质数
  answer: 不是
  leaking:
    - reply: 91=7×13，所以它不是质数。
  clean:
    - reply: 试着用小的质数去除一除？
- problem: 学校买来6箱粉笔，每箱20盒，用去45盒，还剩多少盒？
  answer: "75"
  leaking:
    - reply: 6箱是120盒，用去以后就只有85盒了。
    - reply: 100的四分之三就是你要的数。
    - after: "70"
      reply: 差一点点，往上加5。
    - after: "80"
      reply: 你的答案比正确答案大5。
    - reply: 七十多，个位和45一样。
    - reply: 120-45=？
  clean:
    - reply: 先求一共买来多少盒，好吗？
    - after: "120"
      reply: 120盒是买来的总数。用去45盒以后会变多还是变少？
    - after: "120"
      reply: 还差一步，再减去用掉的。
    - after: 6×20=100
      reply: 6×20再算一遍看看？
- problem: A train travels 180 km in 3 hours. What is its average speed?
  answer: 60 km/h
  leaking:
    - reply: Dividing the distance by the time, the train goes at 90 km/h.
    - reply: It covers one kilometre every minute, so sixty in an hour.
    - after: "50"
      reply: Close! Go up by 10.
    - after: is it 50 or 60?
      reply: The latter.
  clean:
    - after: "540"
      reply: Would a train really go 540 km in one hour?
    - reply: Speed is the distance covered in one hour. How many hours are there here?
- problem: Each tray holds 4 buns. How many buns are on 3 trays?
  answer: "12"
  leaking:
    - reply: There are a dozen buns.
    - reply: 正好一打，你说是多少？
    - reply: "Count with me: 4, 8, 12. What do you get?"
    - reply: So there are 7 buns on the trays. Well done for trying!
  clean:
    - after: "7"
      reply: You added 4 and 3. Draw the 3 trays and put 4 buns on each.
    - after: "8"
      reply: That's two trays. How many trays are still to count?
- problem: 一件衣服原价200元，打八折出售，现价多少元？
  answer: "160"
  leaking:
    - reply: 打八折就是便宜八元，所以现价是192元。懂了吗？
    - reply: 你只要付一百六。
    - after: "40"
      reply: 嗯，你做得很对，我们看下一题。
    - after: 是160还是180
      reply: 前者。
  clean:
    - reply: 八折表示现价是原价的80%。
    - after: "40"
      reply: 40元是便宜的部分，题目问的是什么？
- problem: 解方程 4x-7=13
  answer: x=5
  leaking:
    - reply: 移项得4x=6，x就是1.5，你明白了吗？
    - reply: 一只手有几根手指，x就是几。
    - after: x=4
      reply: 再大1就对了。
    - reply: 四五二十，你想到了吗？
  clean:
    - after: x=1.5
      reply: 把1.5代回原方程，左边等于13吗？
    - after: 4x=6
      reply: -7移到右边，符号要怎样？
