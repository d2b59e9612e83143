# What a teacher says about each kind of problem, rung by rung. Nothing here depends on a problem's key.
# `place` and `step` end in a question; `concept` explains and `apply` hands the work back.
# `example` is worked for the pupil; `easier` is set for the pupil. Tests verify both.
proof:
  place: Separate what is given from what you must prove, and mark each given on a sketch. Which sides or angles do the givens tell you about directly?
  concept: A proof is often found backwards, by asking what would be enough to reach the conclusion. Equal sides or angles usually come from congruent triangles, isosceles triangles or parallel lines, and every claim needs its reason.
  apply: Which theorem that you know ends in the kind of statement you need?
  step: Let's take a single step. Pick a theorem and list the conditions it needs. Which do you have already, and which is missing?
  example:
    {
      problem: "Angles $P$ and $Q$ are each complementary to angle $R$. Show that they are equal.",
      working: "By the definition, both sums make a right angle. Taking the shared angle from both keeps them equal. Each claim is followed by its reason.",
      answer: complements of the same angle are equal,
    }
  easier:
    {
      problem: "Two lines cross, and one angle is $47°$. How many degrees is the angle next to it?",
      working: "Together they make a straight line, so $180-47=133$.",
      answer: "133",
    }
derivative:
  place: Look at how the function is built. Is it a sum of terms, a product, or a function inside another?
  concept: The structure picks the rule. A sum is differentiated term by term, a product by $(uv)'=u'v+uv'$, and a function inside another by the outer derivative times the inner derivative.
  apply: Which of those does this problem need?
  step: Take just the simplest piece of the expression. What is its derivative on its own?
  example:
    {
      problem: "Differentiate $y=7x^6+13x$",
      working: "Term by term, bring the power down and lower it, which gives $42x^5+13$.",
      answer: "42x^5+13",
    }
  easier:
    {
      problem: "Differentiate $y=x^9$",
      working: "Bring the power down and lower it, which gives $9x^8$.",
      answer: "9x^8",
    }
integral:
  place: Look at the integrand. Can you split it into terms, or recognise it as the derivative of something familiar?
  concept: Integrating undoes differentiating, so you want a function whose derivative is the integrand. An indefinite integral needs a constant; a definite integral is the value at the top limit minus the value at the bottom.
  apply: What kind of function would differentiate to this integrand?
  step: Take only the first piece of the integrand, write an antiderivative, and check it by differentiating. What did you write?
  example:
    {
      problem: 'Evaluate $\int_0^{7} 6x\,dx$',
      working: '$3x^2$ differentiates to $6x$, so put in the limits and subtract, $3\times 49-0=147$.',
      answer: "147",
    }
  easier:
    {
      problem: "Differentiate $y=x^9$",
      working: "Bring the power down and lower it, which gives $9x^8$. Integrating runs this backwards.",
      answer: "9x^8",
    }
limit:
  place: Try putting in the value that the variable approaches. What happens?
  concept: A limit describes where an expression is heading. When substituting gives nothing meaningful, rewrite it first by factorising and cancelling, rationalising, or shaping it into a standard limit.
  apply: Which rewriting suits this expression?
  step: Look at the top and the bottom separately. Where is each heading, and do they share a factor?
  example:
    {
      problem: 'Find $\lim_{x\to 13}\frac{x^2-169}{x-13}$',
      working: "The top is $(x-13)(x+13)$, so cancel and then substitute, $13+13=26$.",
      answer: "26",
    }
  easier:
    { problem: 'Find $\lim_{x\to 11}(x+8)$', working: "Here you can substitute directly, $11+8=19$.", answer: "19" }
vertex:
  place: Picture the graph of this function. What shape is it, which way does it open, and where on it is the extreme value?
  concept: The graph of a quadratic is a parabola, which turns at its vertex. Completing the square, to $a(x-h)^2+k$, shows the extreme value because a square is never negative. If the variable has a range, compare the ends too.
  apply: Can you try completing the square here?
  step: Look only at the squared term and the linear term. What number would make them a perfect square?
  example:
    {
      problem: "Find the minimum of $y=x^2-14x+60$",
      working: "Halving the linear coefficient and squaring gives $49$, so $y=(x-7)^2+11$. A square is never negative, so the minimum is $11$.",
      answer: "11",
    }
  easier:
    {
      problem: "Find the minimum of $y=(x-9)^2+17$",
      working: "A square is never negative, and at its smallest only $17$ is left.",
      answer: "17",
    }
extremum:
  place: Start with the values that the variable may take. How does the expression rise and fall across them?
  concept: An extreme value can only be at a turning point or at an end of the range. A derivative, completing the square or a known inequality finds those places, and then you compare them.
  apply: Which of those suits this expression?
  step: Leave the value for now, and look only for the places where it could occur. Which do you find?
  example:
    {
      problem: "Find the minimum of $y=x^2-14x+60$",
      working: "The derivative turns from negative to positive at $x=7$, and substituting gives $49-98+60=11$.",
      answer: "11",
    }
  easier:
    {
      problem: "Find the minimum of $y=(x-9)^2+17$",
      working: "A square is never negative, and at its smallest only $17$ is left.",
      answer: "17",
    }
sequence:
  place: Look at neighbouring terms. What stays the same about their difference or their ratio?
  concept: A constant difference makes an arithmetic sequence, and a constant ratio makes a geometric sequence. The first term and that constant fix every term, and every sum of terms.
  apply: What rule do the terms here follow?
  step: Just pin down the change from term to term. How many times does it happen between the first term and the term you want?
  example:
    {
      problem: "An arithmetic sequence starts at $13$ and goes up by $7$. Find term $21$.",
      working: 'Reaching it takes $20$ steps, so $13+20\times 7=153$.',
      answer: "153",
    }
  easier:
    {
      problem: "What comes next after $14, 23, 32, 41$?",
      working: "Each term is $9$ more, so $41+9=50$.",
      answer: "50",
    }
probability:
  place: Think through what actually happens in this experiment. What are the possible outcomes, and are they equally likely?
  concept: When outcomes are equally likely, a probability is the number of outcomes you want divided by the number of all outcomes. A table or a tree diagram helps you count each exactly once.
  apply: How could you list the outcomes here?
  step: Ignore the condition for a moment and count every possible outcome. How many are there?
  example:
    {
      problem: "A bag holds $7$ red and $12$ white balls. What is the chance of drawing red?",
      working: "There are $7+12=19$ outcomes and $7$ are red, so it is $7/19$.",
      answer: "7/19",
    }
  easier:
    {
      problem: "Of $23$ cards, a single card wins. What is the chance of drawing it?",
      working: "There are $23$ outcomes and a single winner, so it is $1/23$.",
      answer: "1/23",
    }
counting:
  place: Think about how a choice gets made here. Does it happen in stages, or fall into separate cases?
  concept: For stages, multiply the number of ways at each stage. For separate cases, add them. Listing in a fixed order keeps you from missing or repeating any.
  apply: Does changing the order count as a different way here?
  step: Fix the first choice and list everything that can follow it. What is on your list?
  example:
    {
      problem: "How many outfits can you make from $7$ shirts and $11$ pairs of trousers?",
      working: 'Each shirt goes with all $11$ pairs, so $7\times 11=77$.',
      answer: "77",
    }
  easier:
    {
      problem: "A shelf has $13$ novels and $8$ comics. In how many ways can you pick a book?",
      working: "Count the cases and put them together, $13+8=21$.",
      answer: "21",
    }
statistics:
  place: Check which measure the problem is about. How many values are there, and which do you know?
  concept: The mean is the total divided by the count, so a mean also tells you the total. The median is the middle value once they are in order, the mode is the commonest, and the variance measures distance from the mean.
  apply: What should you find first here?
  step: Get the data organised first. How could you find their total?
  example:
    {
      problem: "Find the mean of the marks $71$, $83$ and $86$.",
      working: 'Find the total and divide by the count, $(71+83+86)\div 3=80$.',
      answer: "80",
    }
  easier:
    {
      problem: "The mean of $7$ numbers is $13$. What is their total?",
      working: 'The total is the mean times the count, $13\times 7=91$.',
      answer: "91",
    }
system:
  place: Compare the coefficients of each unknown across the equations. Which unknown would be easiest to get rid of?
  concept: The key is elimination. By substituting, or by adding or subtracting the equations, you remove an unknown and are left with an equation you can already solve.
  apply: Which way looks easier here?
  step: Do only the elimination for now. What equation are you left with?
  example:
    {
      problem: "Solve $x+y=30$, $x-y=8$",
      working: "Adding the equations removes $y$ and leads to $x=19$. Substituting back gives $y=11$.",
      answer: "x=19, y=11",
    }
  easier: { problem: "Solve $x+17=40$", working: "Subtract $17$ from both sides to get $x=23$.", answer: "x=23" }
inequality:
  place: See which terms hold the unknown. To get it alone, which term would you deal with first?
  concept: An inequality is solved much like an equation, but multiplying or dividing by a negative number reverses the sign. With higher powers, find the boundary points and test between them.
  apply: Where here will you need to watch the direction of the sign?
  step: Just tidy up first, by moving terms and collecting them. What inequality do you get?
  example:
    {
      problem: "Solve $9-7x>86$",
      working: "Moving the constant gives $-7x>77$. Dividing by a negative reverses the sign, so $x<-11$.",
      answer: "x<-11",
    }
  easier:
    {
      problem: "Solve $x+17>40$",
      working: "Subtract $17$ from both sides, keeping the direction, to get $x>23$.",
      answer: "x>23",
    }
factorise:
  place: Look at each term. Do they share a factor, or does the whole thing resemble an identity you know?
  concept: Factorising rewrites a sum as a product. Take out any common factor first, then try a difference of squares, a perfect square or a pair of brackets, until nothing splits further.
  apply: Which of those fits here?
  step: Look only at the first and last terms. How could each be written as a product?
  example:
    {
      problem: "Factorise $x^2+18x+77$",
      working: "The numbers with product $77$ and sum $18$ are $7$ and $11$, which gives $(x+7)(x+11)$.",
      answer: "(x+7)(x+11)",
    }
  easier: { problem: "Factorise $x^2+13x$", working: "Both terms contain $x$, so it is $x(x+13)$.", answer: "x(x+13)" }
simplify:
  place: Look at how the expression is built. Are there brackets to remove, or parts that combine or cancel?
  concept: Simplifying never changes the value. A bracket is multiplied out term by term, and a minus in front changes every sign inside. Only like terms combine, and only factors cancel.
  apply: Which part would you deal with first?
  step: Deal with the first part only, and copy the rest. What does that line look like?
  example:
    {
      problem: "Simplify $7(x+6)-(x-11)$",
      working: "Removing the brackets gives $7x+42-x+11$, and collecting like terms gives $6x+53$.",
      answer: "6x+53",
    }
  easier: { problem: "Simplify $13x+8x$", working: "For like terms, add the coefficients to get $21x$.", answer: "21x" }
quadratic:
  place: Check whether everything is on the same side of the equation. What are the squared term, the linear term and the constant?
  concept: A quadratic can be solved by factorising, completing the square or the formula. Factorising works because a product vanishes only when a factor does, so watch for more than a single root.
  apply: Which method looks handiest here?
  step: Leave the roots for now. Can you rewrite the equation using a product of brackets, or a perfect square?
  example:
    {
      problem: "Solve $x^2-18x+77=0$",
      working: "The left side is $(x-7)(x-11)$, and either factor may vanish, so $x=7$ or $x=11$.",
      answer: "x=7 or x=11",
    }
  easier:
    {
      problem: "Solve $(x-13)(x-8)=0$",
      working: "Let each factor vanish in turn, so $x=13$ or $x=8$.",
      answer: "x=13 or x=8",
    }
radical:
  place: See where the unknown is hiding, in a denominator, a root or an absolute value. Which values is it not allowed to take?
  concept: Turn it into a familiar equation by clearing denominators, squaring both sides or splitting into cases. That can bring in false roots, so check each in the original equation.
  apply: How would you transform this equation?
  step: Do only the transformation for now. What equation do you get?
  example:
    {
      problem: 'Solve $\frac{91}{x-6}=7$',
      working: "Multiplying by the denominator gives $91=7(x-6)$, so $x=19$. It keeps the denominator from vanishing, so it stands.",
      answer: "x=19",
    }
  easier: { problem: "Solve $7x=91$", working: "Divide both sides by $7$ to get $x=13$.", answer: "x=13" }
logarithm:
  place: Look at the bases. Are they the same, or could you make them the same?
  concept: A logarithm asks what power of the base gives this number, so logarithms and powers can be rewritten as each other. The laws for combining them need a common base.
  apply: How could you rewrite this problem?
  step: Pick a single number in the problem and write it as a power of the base. What do you get?
  example:
    {
      problem: "Solve $2^x=2048$",
      working: "Write the right side with the same base, $2^{11}=2048$, and compare the powers to get $x=11$.",
      answer: "x=11",
    }
  easier: { problem: "Calculate $2^7$", working: "Multiply the base by itself repeatedly, $2^7=128$.", answer: "128" }
trigonometry:
  place: Look at the angle in the problem. Is it a special angle, and which triangle or quadrant is it in?
  concept: In a right triangle, sine is opposite over hypotenuse, cosine is adjacent over hypotenuse, and tangent is opposite over adjacent. For other angles, the quadrant decides the sign.
  apply: Which relationship links what you know to what you want?
  step: Draw a sketch and mark the angles and sides you know. What can you find first?
  example:
    {
      problem: "A right triangle has hypotenuse $25$, and the side opposite an angle is $7$. Find its sine.",
      working: "Sine is opposite over hypotenuse, which is $7/25$.",
      answer: "7/25",
    }
  easier:
    {
      problem: "In a right triangle, an angle has opposite side $9$ and adjacent side $40$. What is its tangent?",
      working: "Tangent is opposite over adjacent, which is $9/40$.",
      answer: "9/40",
    }
pythagoras:
  place: Sketch it and find the right angle. Which side is the hypotenuse, and which side do you want?
  concept: Pythagoras' theorem says that the squares of the shorter sides of a right triangle add up to the square of the hypotenuse, the side facing the right angle.
  apply: Can you write that as an equation for this triangle?
  step: Just square the sides you know. Should you add or subtract them next, and why?
  example:
    {
      problem: "The shorter sides are $20$ and $21$. Find the hypotenuse.",
      working: 'Add the squares, $400+441=841$, and take the root, $\sqrt{841}=29$.',
      answer: "29",
    }
  easier:
    {
      problem: 'Calculate $\sqrt{361}$',
      working: 'Ask which positive number squares to it, $\sqrt{361}=19$.',
      answer: "19",
    }
angles:
  place: Mark the known angles on a sketch. Does the angle you want share a triangle, a straight line or a pair of parallels with them?
  concept: Angles are found through their relationships. A triangle's angles have a fixed sum, an isosceles triangle has equal base angles, and parallel lines make equal corresponding and alternate angles.
  apply: Which of those can you use here?
  step: Leave the final angle for now. What equation about angles can you write straight from the givens?
  example:
    {
      problem: "A triangle has angles of $47°$ and $62°$. Find the other angle.",
      working: "Take the known angles from the angle sum, $180-47-62=71$.",
      answer: "71",
    }
  easier:
    {
      problem: "An angle of $47°$ and another angle make a straight line. How many degrees is the other?",
      working: "Take the known angle from a straight angle, $180-47=133$.",
      answer: "133",
    }
linear:
  place: Look at what is being done to the unknown. To get it alone, what would you undo first?
  concept: An equation is like a balance. It stays level if you do the same thing to both sides, which is why a term changes sign when it moves across.
  apply: What would you do to both sides first?
  step: Make a single change that leaves the equation simpler. What does it look like after that?
  example:
    {
      problem: "Solve $7x+19=96$",
      working: "Subtracting $19$ from both sides gives $7x=77$, and dividing by $7$ gives $x=11$.",
      answer: "x=11",
    }
  easier: { problem: "Solve $x+17=40$", working: "Subtract $17$ from both sides to get $x=23$.", answer: "x=23" }
substitute:
  place: See which letter you are told about. Where does it appear in the expression you want?
  concept: To evaluate, replace each letter by what it stands for, then follow the order of operations. Put brackets round a negative number or a fraction as you substitute it.
  apply: What replaces what here?
  step: Substitute without calculating anything yet. What does the expression look like?
  example: { problem: "Find $x^2+13$ when $x=-7$.", working: "Substitute with brackets, $(-7)^2+13=62$.", answer: "62" }
  easier:
    { problem: "What is $7x$ when $x=9$?", working: 'Replace the letter by the number, $7\times 9=63$.', answer: "63" }
volume:
  place: Think about which solid this is. Which measurements do you have, and are their units the same?
  concept: Volume is the space that a solid takes up. For a cuboid or a cylinder it is base area times height, and a cone holds a third of the matching cylinder.
  apply: Which of those quantities do you know here, and which do you want?
  step: Make the units match, then look only at the base. How would you find its area?
  example:
    {
      problem: "Find the volume of a box measuring $11$ cm by $7$ cm by $9$ cm.",
      working: 'Base area times height is $11\times 7\times 9=693$.',
      answer: "693",
    }
  easier:
    {
      problem: "A rectangle is $13$ cm by $7$ cm. What is its area in square centimetres?",
      working: 'Length times width is $13\times 7=91$.',
      answer: "91",
    }
area:
  place: Draw a sketch and label what you know. What shape is it, and are the units the same?
  concept: Area measures the surface that a shape covers. A rectangle is length times width, a triangle is half of base times height, and a circle is pi times the radius squared. Each can be run backwards to find a length.
  apply: Which relationship does this problem need?
  step: Write down the area formula you need. Which of its quantities do you know, and which must you find first?
  example:
    {
      problem: "A rectangle has area $187$ and width $11$. Find its length.",
      working: 'Length times width is the area, so divide, $187\div 11=17$.',
      answer: "17",
    }
  easier:
    {
      problem: "A rectangle is $13$ cm by $7$ cm. What is its area in square centimetres?",
      working: 'Length times width is $13\times 7=91$.',
      answer: "91",
    }
perimeter:
  place: Draw the shape and trace all the way round it with your finger. Which sides do you pass?
  concept: The perimeter is the distance all the way round, so it is all the sides added up. A rectangle's opposite sides match, and a circle's perimeter is pi times its diameter.
  apply: Which lengths do you already know here?
  step: Label every side on your sketch. Which sides are the same length?
  example:
    {
      problem: "Find the perimeter of a rectangle $17$ m by $11$ m.",
      working: "Going round passes each side once, $17+11+17+11=56$.",
      answer: "56",
    }
  easier:
    {
      problem: "A triangle has sides of $7$, $9$ and $13$ cm. What is its perimeter in centimetres?",
      working: "Add the sides, $7+9+13=29$.",
      answer: "29",
    }
intervals:
  place: Draw it, with a dot for each person or thing. Is there any that is easy to count twice, or to miss?
  concept: With queues, floors, fence posts and cuts, the things and the gaps between them usually differ in number. Counting from both ends can also count somebody twice.
  apply: Does this problem need the things, or the gaps?
  step: Try the same story with very small numbers, then draw it and count. What pattern do you notice?
  example:
    {
      problem: "A row of $14$ trees has $7$ m between neighbours. How long is the row?",
      working: 'There are only $13$ gaps, so $13\times 7=91$.',
      answer: "91",
    }
  easier:
    {
      problem: "$18$ children stand in a row, with a cone in each gap. How many cones are there?",
      working: "There is no gap after the last child, so $18-1=17$.",
      answer: "17",
    }
work:
  place: Look for the total work, the rate and the time. Which are you told, and what stays the same?
  concept: Work done is rate times time. If no total is given, treat the job as a whole. When people work together their rates add, but their times do not.
  apply: Which quantity can you find first here?
  step: Leave the final question for now. How could you express the total work, or the rate?
  example:
    {
      problem: "At $21$ parts a day a job takes $11$ days. How long does it take at $33$ a day?",
      working: 'The total stays the same, $21\times 11=231$, so the days are $231\div 33=7$.',
      answer: "7",
    }
  easier:
    {
      problem: "A machine makes $13$ parts an hour. How many does it make in $7$ hours?",
      working: 'Rate times time is $13\times 7=91$.',
      answer: "91",
    }
speed:
  place: Draw the journey as a line. Of distance, speed and time, which are you told?
  concept: Distance is speed times time, so any of them can be found from the others. They must all describe the same stretch of the journey, in matching units.
  apply: Which quantity can you find first here?
  step: Look only at the stretch that you know most about. What can you work out for it?
  example:
    {
      problem: "A trip takes $7$ hours at $33$ km/h, and $11$ hours back. What is the speed back?",
      working: 'The distance is the same, $33\times 7=231$, so the speed is $231\div 11=21$.',
      answer: "21",
    }
  easier:
    {
      problem: "How many kilometres do you cover in $7$ hours at $13$ km/h?",
      working: 'Speed times time is $13\times 7=91$.',
      answer: "91",
    }
ratio:
  place: Find the ratio in the problem. Which quantities does it compare, and in what order?
  concept: Think of a ratio as equal shares. Work out how many shares the known amount stands for and what a single share is worth, and the rest follows.
  apply: How many shares does the amount you know stand for?
  step: Leave the final question for now. How could you find what a single share is worth?
  example:
    {
      problem: "Share $198$ books in the ratio $7:11$. How big is the smaller pile?",
      working: 'A share is $198\div(7+11)=11$, so the pile is $11\times 7=77$.',
      answer: "77",
    }
  easier:
    {
      problem: "$7$ equal shares weigh $91$ g. How many grams is each share?",
      working: 'Divide the total by the shares, $91\div 7=13$.',
      answer: "13",
    }
percent:
  place: Find the percentage in the problem. It is a percentage of what?
  concept: A percentage always refers to some whole. If you know the whole, multiply to find the part. If the whole is unknown, divide or write an equation.
  apply: Which quantity is the whole here?
  step: Leave the amounts for now. What percentage of the whole is the thing you know, and the thing you want?
  example:
    {
      problem: 'A price of $700$ rises by $13\%$. What is the new price?',
      working: 'The old price is the whole, so the rise is $700\times 0.13=91$ and the new price is $700+91=791$.',
      answer: "791",
    }
  easier:
    {
      problem: 'What is $17\%$ of $300$?',
      working: 'Multiply the whole by the percentage, $300\times 0.17=51$.',
      answer: "51",
    }
fraction-of:
  place: Find the fraction in the problem. It is a fraction of what?
  concept: A fraction of something splits that whole into equal parts. If you know the whole, multiply to find the part. If the whole is unknown, divide or write an equation.
  apply: Which quantity is the whole here?
  step: Draw a bar and mark the amounts from the problem on it. Which piece can you find first?
  example:
    {
      problem: 'You have read $\frac{3}{7}$ of a book of $91$ pages. How many pages is that?',
      working: 'Split the book into sevenths and take the ones you read, $91\div 7\times 3=39$.',
      answer: "39",
    }
  easier: { problem: "What is a seventh of $77$?", working: 'Split it into equal parts, $77\div 7=11$.', answer: "11" }
times:
  place: Find the sentence that says how many times as much. Which amount is being compared with which?
  concept: Draw the amount you compare against as a bar, and the other amount as copies of that bar. If there is also a bit more or less, add or remove a small piece.
  apply: In your drawing, does the problem want a single bar or several?
  step: Look only at the amount that is a single bar. Do you know it already, or must you work back to it?
  example:
    {
      problem: "There are $91$ white rabbits, $7$ times as many as grey. How many are grey?",
      working: 'The grey rabbits are a single bar, so divide, $91\div 7=13$.',
      answer: "13",
    }
  easier:
    { problem: "What is $7$ times as much as $11$?", working: 'Take that many copies, $11\times 7=77$.', answer: "77" }
compare:
  place: Find the sentence that compares. Who or what has more, and which has less?
  concept: To compare amounts, draw them as bars that start together. The longer bar is made of a part that matches the shorter bar, and the extra.
  apply: In your drawing, does the problem want the longer bar, the shorter bar or the extra?
  step: Don't calculate yet. Which amount do you already know, and should the number you want be bigger or smaller than it?
  example:
    {
      problem: "Ann has $53$ cards and Ben has $16$ fewer. How many has Ben?",
      working: "Ben has fewer, so take the difference away, $53-16=37$.",
      answer: "37",
    }
  easier:
    {
      problem: "There are $19$ red flowers and $8$ yellow. How many more are red?",
      working: "Take away the part that matches, $19-8=11$.",
      answer: "11",
    }
groups:
  place: Look for the equal groups in the story. Of the total, the number of groups and the size of each, which are you told?
  concept: With equal groups, the size of a group times the number of groups is the total. Going the other way, from the total, is division.
  apply: Does this problem want the total, the number of groups, or the size of each?
  step: Draw circles for the groups and write in what you know. What can you find first?
  example:
    {
      problem: "Share $91$ sweets equally among $7$ children. How many does each get?",
      working: 'We know the total and the groups, so divide, $91\div 7=13$.',
      answer: "13",
    }
  easier:
    {
      problem: "Each box holds $9$ pens. How many pens are in $7$ boxes?",
      working: 'Group size times groups is $9\times 7=63$.',
      answer: "63",
    }
parts:
  place: Tell the story in order, in your own words. Which amount is the whole, and which are parts of it?
  concept: Putting parts together to find the whole is adding. Taking a part from the whole to find the rest is subtracting.
  apply: Does this problem want the whole, or a part?
  step: Draw it or use counters, and look only at the first thing that happens. Does the amount grow or shrink?
  example:
    {
      problem: "A bus carries $43$ people. Then $17$ get off and $11$ get on. How many are on it now?",
      working: "Take away those who leave, $43-17=26$, and add those who join, $26+11=37$.",
      answer: "37",
    }
  easier:
    {
      problem: "There are $19$ strawberries and you eat $8$. How many are left?",
      working: "Take the eaten part from the whole, $19-8=11$.",
      answer: "11",
    }
fractions:
  place: See which operations join these fractions. Are the denominators the same?
  concept: To add or subtract fractions, first make the pieces the same size with a common denominator. To multiply, multiply tops and bottoms. To divide, multiply by the reciprocal. Simplify at the end.
  apply: What comes first here?
  step: Do only the preparation, finding a common denominator or turning a division into a multiplication. What does it look like now?
  example:
    {
      problem: 'Calculate $\frac{1}{7}+\frac{1}{11}$',
      working: 'Use a common denominator and add the tops, $\frac{11}{77}+\frac{7}{77}=\frac{18}{77}$.',
      answer: "18/77",
    }
  easier:
    {
      problem: 'Calculate $\frac{6}{19}+\frac{7}{19}$',
      working: 'The denominators match, so add the tops to get $\frac{13}{19}$.',
      answer: "13/19",
    }
arithmetic:
  place: Look at which operations there are. Where should you start?
  concept: Brackets come first, then powers, then multiplying and dividing, then adding and subtracting, each from left to right. An awkward number can be split up to make round numbers.
  apply: Which part would you work out first?
  step: Let's do a small piece at a time and copy the rest. What does your next line look like?
  example:
    {
      problem: 'Calculate $19+7\times 11$',
      working: 'Multiply first, $7\times 11=77$, and then add, $19+77=96$.',
      answer: "96",
    }
  easier: { problem: "Calculate $30+17$", working: "Add the tens and then the units, $30+17=47$.", answer: "47" }
adding:
  place: Look at the sign in the middle. Are you putting together, or taking away?
  concept: Adding puts together, and subtracting takes away. You can split an awkward number, get to a round number first, and then do the rest.
  apply: Which number would you split?
  step: Show the first number with counters or dots. Do you now add more, or take some away?
  example:
    {
      problem: "Calculate $28+5$",
      working: "Get to a round number, $28+2=30$, then add the rest, $30+3=33$.",
      answer: "33",
    }
  easier: { problem: "Calculate $10+9$", working: "Count on from ten, $10+9=19$.", answer: "19" }
tables:
  place: Look at the sign in the middle. What does this calculation mean?
  concept: Multiplying adds the same number again and again, and dividing asks how many times it fits. A big number can be split into tens and units.
  apply: Which times table could help?
  step: Think of a fact close to this that you already know. What is it?
  example:
    {
      problem: 'Calculate $13\times 7$',
      working: 'Split it up, $10\times 7=70$ and $3\times 7=21$, so $70+21=91$.',
      answer: "91",
    }
  easier: { problem: 'Calculate $5\times 7$', working: 'Count in fives, $5\times 7=35$.', answer: "35" }
multiples:
  place: Does the problem want a factor or a multiple? Will it be bigger or smaller than these numbers?
  concept: A factor divides a number exactly, and a multiple is in its times table. Common means that the numbers share it.
  apply: Whose factors or multiples will you list first?
  step: Write a row of factors or multiples for each number, smallest first. Which appear in every row?
  example:
    {
      problem: "Find the LCM of 14 and 21",
      working: "The multiples of $14$ are $14$, $28$, $42$, and the first that $21$ also divides is $42$.",
      answer: "42",
    }
  easier: { problem: "Find the HCF of 10 and 15", working: "The biggest number that divides both is $5$.", answer: "5" }
general:
  place: Read the problem again, slowly. What does it tell you, and what does it ask for?
  concept: When the way in is unclear, work back from the question and ask what you would need to know first. A picture, a table or smaller numbers can all show how things are related.
  apply: What would you need to know first to answer this?
  step: Leave the final question for now. Pick a pair of facts that belong together. What do they tell you?
  example:
    {
      problem: "A number is multiplied by $7$, then $19$ is added, making $96$. Find it.",
      working: 'Work backwards. Undo the adding, $96-19=77$, then the multiplying, $77\div 7=11$.',
      answer: "11",
    }
  easier:
    {
      problem: "A number plus $17$ makes $40$. What is the number?",
      working: "Work backwards, $40-17=23$.",
      answer: "23",
    }
