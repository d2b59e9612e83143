# cue: how a pupil asks about it. idea: the concept. look: a question about their line. question: one about the example.
recursion:
  cue: "recurs"
  idea: "A recursive function needs a case that it answers at once, and every call must move closer to that case."
  look: "Which call is the last one, and does yours ever reach it?"
  question: "What stops the calls, and what would happen if it began at -1?"
endless-loop:
  cue: '(?:endless|infinite) loop|\bwhile\b'
  idea: "A loop ends only when its condition becomes false, so something inside it must move towards that on every round."
  look: "What changes from one round to the next, and will that ever end the loop?"
  question: "Which line makes this loop end, and what if it began at 5?"
loop-bounds:
  cue: '\brange\b|\bloops?\b'
  idea: "A loop has a first value, a last value and a step. The number written as its limit is not always a value that it takes."
  look: "What are the first and the last value that this loop really takes?"
  question: "Which numbers are printed, and is 6 among them?"
index:
  cue: '\b(?:index|array|list|pointer)'
  idea: "Positions are counted from 0, and a program may only use a position, or a key, that really exists."
  look: "Which position does this line use, and which positions exist at that moment?"
  question: "Which number is printed, and what is the largest position that you could ask for?"
division:
  cue: "divi[ds]|modulo|remainder|%|//"
  idea: "Division comes in kinds: one keeps the fraction, one drops it, and one gives the remainder. None can divide by 0."
  look: "What are the two values being divided here, and what exactly comes out?"
  question: "What does each line give, and why do they differ?"
condition:
  cue: '\b(?:if|else|elif) statement|condition|==|boolean'
  idea: "A condition is either true or false, and its mistakes hide at the boundary. Comparing two values is also different from storing one."
  look: "For which values is this condition true, and what happens exactly at the boundary?"
  question: "Does someone exactly 120 cm tall get on the ride?"
initial-value:
  cue: "initiali[sz]|variable"
  idea: "A variable holds only what has been put in it. Whatever it starts with is carried into every later step."
  look: "What does the variable hold at the very start, and would that suit every input?"
  question: "The jar was meant to start empty. What is printed, and where does the extra come from?"
functions:
  cue: "function|return|parameter|argument"
  idea: "A function takes values in and hands one back. Handing it back ends the function at once, and is not the same as printing it."
  look: "What goes into the function here, and what comes back, and when?"
  question: "What comes back for 4, and what if the last line were gone?"
types:
  cue: '\b(?:types?|string|integer|float)\b'
  idea: "Every value has a type. The text “12” and the number 12 look alike, but the computer can do different things with them."
  look: "What is the type of each value in this line?"
  question: "What does each line give, and why do they differ?"
input:
  cue: '\b(?:input|scanf|cin)\b'
  idea: "A program reads its input in order, and each read must match what is really there: how many values, of what kind, on which line."
  look: "What exactly does this line read, and what does the input hold at that point?"
  question: "How many separate values are in this text, and how many lines?"
indentation:
  cue: "indent"
  idea: "Indentation says which lines belong together. Lines in one block start in the same column."
  look: "Which block is this line meant to belong to?"
  question: "How many times is each word printed, and why?"
number-format:
  cue: "decimal places|rounding"
  idea: "One value can be written in many ways, and the task asks for exactly one of them."
  look: "How does this line write the number, and how does the task write it?"
  question: "What decides how many digits appear?"
exact-output:
  cue: '\b(?:print|printf|cout)\b'
  idea: "Everything that a program prints counts as its answer: words meant for the user, spaces and line breaks too."
  look: "What exactly does this line put on the screen, and does the task ask for all of it?"
  question: "A checker wants exactly the word cat. Which of these lines would it accept?"
names:
  idea: "The computer knows a name only after it has been introduced, and only when spelled exactly the same, capitals included."
  look: "Where was each name in this line introduced, and is it spelled the same there?"
  question: "Why does the computer refuse the second line?"
pairs:
  idea: "Brackets and quotation marks come in pairs, and the last one opened is the first to be closed."
  look: "If you pair up the brackets and quotes here and just above, which is left over?"
  question: "Which closing bracket belongs to which opening one?"
punctuation:
  idea: "Chinese and English keyboards make marks that look alike, but to the computer they are different characters."
  look: "Which mark in this line looks wider or curlier than the rest?"
  question: "Only one of these lines runs. Can you spot the difference?"
statements:
  cue: "syntax"
  idea: "The computer reads by strict rules, and marks tell it where a statement ends and a block begins. It often notices a slip only on the next line."
  look: "Reading this line and the one above symbol by symbol, how do they differ from lines that work?"
  question: "What job does each mark in it do?"
calculation:
  cue: "precedence|order of operations|assignment"
  idea: "The computer does exactly what is written, in order, with the values that the variables hold at that moment."
  look: "With real numbers put in, what does this line work out, and is that what you meant?"
  question: "What is printed, and would it change if the middle two lines swapped places?"
