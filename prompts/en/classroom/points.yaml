add-subtract-20: Adding and subtracting to 20
add-subtract: Addition and subtraction problems
compare: More and fewer
multiply-divide: Equal groups
time: Time
measures: Converting units
times: Times as many
remainders: Division with remainders
perimeter: Perimeter
counting: Counting choices
arithmetic: Order of operations
decimals: Decimals
speed: Speed, time and distance
heads-and-feet: Heads and feet
averages: Averages
intervals: Posts and gaps
simple-equations: Simple equations
area: Area
multiples: Factors and multiples
volume: Volume and surface area
fractions: Calculating with fractions
fraction-of: Fractions of amounts
work: Work problems
ratio: Ratio and proportion
percent: Percentages
circle-measures: Circumference and area of circles
solids: Cylinders and cones
signed-numbers: Signed numbers
substitution: Substitution
polynomials: Simplifying and expanding
linear-equations: Linear equations
angles: Angles and parallel lines
real-numbers: Roots and real numbers
coordinates: Coordinates
systems: Simultaneous equations
inequalities: Inequalities
congruence: Congruent triangles
proof: Proof
factorising: Factorising
rational-equations: Rational and radical equations
surds: Surds
pythagoras: Pythagoras' theorem
quadrilaterals: Parallelograms
linear-functions: Linear functions
statistics: Describing data
quadratic-equations: Quadratic equations
quadratic-functions: Quadratic functions
circles: Circle theorems
probability: Probability
inverse-proportion: Inverse proportion
similarity: Similar triangles
right-trigonometry: Trigonometry in right triangles
sets: Sets and logic
functions: Properties of functions
logarithms: Exponentials and logarithms
trigonometry: Trigonometric functions
vectors: Vectors
complex-numbers: Complex numbers
solid-geometry: Solid geometry
conics: Conic sections
sequences: Sequences
derivatives: Derivatives
combinatorics: Combinatorics
limits: Limits
integrals: Integrals
input-output: Input, output and arithmetic
branches: Branches
loops: Loops
strings: Strings
lists: Lists and arrays
own-functions: Functions
dictionaries: Dictionaries
recursion: Recursion
sorting: Sorting and searching
