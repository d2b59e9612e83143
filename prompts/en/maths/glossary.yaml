# Explanations for concept questions. A key lists the names that pupils use, joined by |.
completing the square|complete the square: Completing the square rewrites a quadratic as a perfect square plus a constant. You add the square of half the linear coefficient and take it away again, so the value is unchanged.
vertex|turning point: The vertex is the point where a parabola turns. It is the lowest point if the parabola opens upwards, and the highest if it opens downwards.
axis of symmetry: An axis of symmetry is a line along which a shape folds exactly onto itself. A parabola's axis passes through its vertex.
parabola|quadratic: A quadratic has a square as its highest power. Its graph is a parabola, like the path of a thrown ball, opening upwards when the squared term is positive.
minimum|maximum: The minimum or maximum is the least or greatest value that a function takes, the height of the lowest or highest point of its graph. Where it happens and what it equals are different things.
discriminant: The discriminant is $b^2-4ac$, the part under the root in the quadratic formula. Positive means different real roots, negative means no real roots, and in between the roots coincide.
quadratic formula: For $ax^2+bx+c=0$, the formula is $x=\frac{-b\pm\sqrt{b^2-4ac}}{2a}$. It comes from completing the square, and needs every term on the same side first.
factorise|factorize|factoring|factorising: Factorising writes an expression as a product, the reverse of expanding. You can always check by multiplying out again.
difference of squares: The difference of squares is $a^2-b^2=(a+b)(a-b)$. When you expand the right side, the middle terms cancel.
perfect square: A perfect square expands as $(a+b)^2=a^2+2ab+b^2$. Picture a square of side $a+b$, cut into smaller squares and a pair of equal rectangles.
change sign|sign change|moving a term: Moving a term really means adding or subtracting it on both sides. It cancels where it was and appears on the other side with the opposite sign.
like terms: Like terms have the same letters to the same powers. You combine them by adding coefficients, just as apples are counted with apples.
equation|unknown|variable: An equation says that its sides are equal, with a letter standing for a number we don't know yet. Solving it means finding the value that makes this true.
inequality: An inequality says which side is larger, and its solution is usually a range. Multiplying by a negative number mirrors the number line, so the sign reverses.
elimination|substitution: Elimination and substitution both remove an unknown from a system, leaving an equation that you can already solve.
extraneous: Squaring or clearing denominators can let in values that never fitted the original equation. They are called extraneous, and substituting back finds them.
function: A function is a rule that gives a single output for each input, like a machine that takes in a number and hands back another.
domain|range: The domain is every input that a function allows, and the range is every output that it can give.
slope|gradient: The slope says how steep a line is. It is the change in height divided by the change across.
derivative|differentiate: A derivative is how fast a function is changing at a point, the slope of its tangent there. The function rises where it is positive and falls where it is negative.
integral|antiderivative: An integral adds up many tiny amounts, such as the area under a curve. It undoes differentiation, so you can find it from an antiderivative.
limit: A limit is the value that an expression gets ever closer to as the variable approaches something. It need never arrive.
logarithm: A logarithm answers the question of what power of the base gives this number. It undoes raising to a power.
exponent|power: A power is repeated multiplication. The base is the number being multiplied, and the exponent says how many copies there are.
square root: A square root of $a$ is a number whose square is $a$. A positive number has a positive and a negative root, and the root sign means the positive.
absolute value: The absolute value is a number's distance from the origin on the number line, so it is never negative.
negative number: Negative numbers point the opposite way on the number line. Multiplying by a negative turns you round, and turning round again faces you forwards.
arithmetic sequence|common difference: An arithmetic sequence changes by the same amount each time, like evenly built stairs. That amount is the common difference.
geometric sequence|common ratio: A geometric sequence is multiplied by the same number each time. That number is the common ratio.
probability: Probability measures how likely something is. With equally likely outcomes, it is the outcomes you want divided by all the outcomes.
average|the mean|a mean: The mean is what each would have if everything were shared out evenly. It is the total divided by the count.
median|mode: With the data in order, the median is the middle value, or halfway between the middle pair. The mode is the commonest value.
variance: The variance is the average squared distance from the mean. The larger it is, the more spread out the data are.
common denominator: A common denominator cuts fractions into pieces of the same size without changing their values. Only then can you add or subtract the pieces.
lowest terms|simplest form: Dividing the top and bottom of a fraction by the same factor keeps its value. When no factor is shared, it is in lowest terms.
reciprocal: The reciprocal of a fraction swaps its top and bottom. Dividing by a number is the same as multiplying by its reciprocal.
fraction|denominator|numerator: A fraction cuts a whole into equal parts. The denominator says how many parts there are, and the numerator says how many you take.
percent|percentage|discount: A percentage is a number of hundredths of some whole. A discount takes that share off the original price.
ratio|proportion: A ratio compares amounts as numbers of equal shares. Quantities are in proportion when their ratio stays the same.
prime|factor|multiple: A factor divides a number exactly, and the number is then its multiple. A prime cannot be made by multiplying smaller whole numbers.
remainder: The remainder is what is left when there is not enough for another equal share, so it is always less than the divisor.
division|divide: Division shares a total into equal groups. It tells you the size of each group, or how many groups there are.
multiplication|multiply: Multiplication is a quick way to add up equal groups.
carrying|borrowing|regrouping: When a column overflows, you carry into the next column. When a column is too small to subtract from, you borrow from the next.
perimeter: The perimeter is the distance all the way round the edge of a shape.
area: Area is how much surface a shape covers. Think of how many unit squares would tile it.
volume: Volume is how much space a solid takes up. Think of how many unit cubes would fill it.
speed: Speed is the distance covered in each unit of time, so it is distance divided by time.
pythagoras|pythagorean|hypotenuse: The hypotenuse is the side facing the right angle. Pythagoras' theorem says that its square equals the sum of the squares of the other sides.
angle sum: Tear the corners off a paper triangle and they fit together along a straight line. That is its angle sum, and any polygon can be cut into triangles.
congruent: Congruent shapes fit exactly on top of each other, so matching sides and angles are equal. For triangles, the tests are SSS, SAS, ASA and AAS.
similar: Similar shapes have the same shape at different sizes. Matching angles are equal and matching sides are in proportion.
isosceles: An isosceles triangle has a pair of equal sides. It is symmetrical, so its base angles are equal.
alternate angles|corresponding angles|parallel: Where a line crosses parallel lines, corresponding angles sit in matching corners and alternate angles sit on opposite sides between the parallels. Both kinds are equal.
sine|cosine|tangent: In a right triangle, sine is opposite over hypotenuse, cosine is adjacent over hypotenuse, and tangent is opposite over adjacent. They depend only on the angle.
