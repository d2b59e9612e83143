# Questions about the idea of a task, in order, for a pupil who has no program yet. The first matching cue wins.
prime:
  cue: "(?<![a-z])prim(?:e|ality)"
  hints:
    - "Leave the code aside for a moment. How would you decide by hand whether 91 is prime?"
    - "Think about which divisors are worth trying. If you find one that divides exactly, do you need to go on?"
    - "Write the factors of 36 in pairs. Why is it enough to try divisors up to √n?"
    - "Now the awkward cases. What should your program say for 1, and for 2?"
gcd:
  cue: '\b(?:gcd|lcm)\b|common (?:divisor|factor|multiple)'
  hints:
    - "How would you find the largest number that divides both 12 and 18 by hand?"
    - "Think about where to search. Between which two numbers must the answer lie?"
    - "Compare the common divisors of 18 and 12 with those of 12 and 6. What do you notice, and where did the 6 come from?"
    - "What should happen when one number divides the other, or they are equal?"
sorting:
  cue: '\bsort'
  hints:
    - "Imagine the cards 5, 2, 8 and 1 on the table. How would you put them in order?"
    - "A computer compares only two at a time. Which card could you be sure of after one pass?"
    - "Think of swapping the drinks in two glasses. What else do you need?"
    - "How will you know that you have finished?"
reversal:
  cue: "palindrom|revers"
  hints:
    - "Take “level” or 12321. How would you read it backwards by hand?"
    - "Which position is the partner of the first, and which of the second?"
    - "How far do you need to go before you have seen every pair?"
    - "What should happen with a single character, or an even number of them?"
sequence:
  cue: "fibonacci|factorial"
  hints:
    - "Write out the first five terms by hand. How did you get each from what came before?"
    - "To work out the next term, what must you remember, and what can you forget?"
    - "Which terms can't be worked out from earlier ones?"
    - "To reach the fifth term, how many times do you repeat the step?"
leap-year:
  cue: "leap year"
  hints:
    - "Of 1900, 2000, 2023 and 2024, which are leap years, and why?"
    - "The rule has an exception, and the exception has one too. How would you say it in one sentence?"
    - "How can a program tell that one number divides another exactly?"
    - "Which four years would test every part of your rule?"
digits:
  cue: '\bdigits?\b'
  hints:
    - "Take 472. Which of its digits is easiest to get by arithmetic?"
    - "Divide 472 by 10 as you did in primary school. What do the quotient and the remainder tell you?"
    - "If you keep doing that, how do you know when to stop?"
    - "What should happen for 0?"
extreme:
  cue: "largest|smallest|maximum|minimum"
  hints:
    - "Someone reads you numbers one at a time, and you may not write them down. How would you find the one you want?"
    - "What is the one thing that you need to remember as you go?"
    - "What do you remember before you have heard any number at all?"
    - "Would your plan still work if every number were negative?"
accumulating:
  cue: '\b(?:sum|total|average|count|how many)\b'
  hints:
    - "Try a tiny case by hand, with three or four values. What do you keep in your head as you go?"
    - "What is that running value before you have looked at anything?"
    - "Which step do you repeat, and for exactly which values?"
    - "At what moment is the result ready to be printed?"
general:
  hints:
    - "Start with one small example. What goes in, what should come out, and how would you get there by hand?"
    - "Look at what you did by hand. Which steps did you repeat, and where did you make a choice?"
    - "Whatever you had to remember along the way can become a variable. What did you need to remember?"
    - "Think about the edges. What is the smallest or oddest input, and what should happen then?"
