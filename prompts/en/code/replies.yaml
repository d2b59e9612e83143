# A reaction is said first and alone may carry a verdict. An act ends in one question. A wording that renders empty is skipped.
reaction:
  task:
    [
      "Good, let's build it together. You will write it, and I will help you think.",
      "A new task. Let's work out the idea before any code.",
    ]
  demand:
    - "I won't write it for you: working it out is the part that makes you a programmer. I will stay with you until it works."
    - "I know it would be quicker, but the code has to be yours."
    - "That part stays yours. Let's make the step smaller instead."
  comfort:
    [
      "This is frustrating, and every programmer knows the feeling.",
      "Take a breath. A bug says nothing about how clever you are.",
      "You have kept at it, and that counts.",
    ]
  stuck: ["That's fine, let's look more closely.", "No problem. Here is another way in.", "Let's take it more slowly."]
  thought:
    [
      "Thanks for telling me how you see it.",
      "Keep that thought, and let's test it.",
      "Let's take that a step further.",
    ]
  better: ["That's progress.", "Your change helped."]
  worse: ["Fewer tests pass than before, so that change is worth a second look."]
  same:
    ["Good that you tried something. The same trouble is still there.", "That change has not reached the cause yet."]
  passed: ["I ran it, and {{ 'it passes the test' if total == 1 else 'all ' ~ total ~ ' tests pass' }}. Well done!"]
  ran: ["I ran it, and it finished{% if actual %} and printed {{ actual }}{% endif %}."]
  met: ["I ran it, and it printed {% if actual %}{{ actual }}, {% endif %}just what you expected. Well done!"]
  needs-input: ["I ran it, and it is waiting for input."]
  not-run: ["I can't run programs just now, so we will reason it through together."]
  uncompiled: ["I tried to run it, but it could not start."]
  stopped: ["I ran it{% if input %} with {{ input }}{% endif %}, and it did not finish. {{ cause }}"]
  wrong:
    - >-
      I ran it{% if total %}, and {{ passed }} of {{ total }} tests pass{% endif %}.
      {% if not hasCase %}The examples all work, but a hidden test does not.
      {% elif expected and actual %}{{ "With " ~ input ~ " it" if input else "It" }} gives {{ actual }}, where {{ expected }} is expected.
      {% else %}{{ difference }} The case is shown below.{% endif %}
  too-slow: ["I ran it: {{ passed }} of {{ total }} tests pass, and then it runs out of time."]
act:
  ask-task:
    - "Paste your program, or tell me what you want to write. What should it do?"
    - "What are you working on? A sentence about the task, or the code so far, is enough to start."
  plan: ["{{ hint }}"]
  start-writing:
    - "You have enough to begin. Write just the part that reads the input and prints it back, and send it to me. What will your first line do?"
    - "Write your steps as comments, one to a line, then turn only the first into code. Which step are you least sure of?"
    - "An unfinished program is welcome: I will run whatever you have. How far can you get?"
  ask-input: ["What shall I type into it? Send me the input, such as “input 12”, and what you expect it to print."]
  ask-expected:
    - "Running is not yet the same as being right. For which input would you like to check it, and what should it print?"
    - "Work out one small case by hand first. What should the program print for it?"
  narrow-down:
    - "Print your main variable halfway through the program, and compare it with your own working. Is it already wrong there, or only later?"
    - "Try the edges: the smallest input, the largest, and one with equal values. Which of them surprises you?"
    - "Explain the program to me a line at a time, as if I had never seen it. At which line do you become unsure?"
  expect:
    - >-
      {% if isAboutForm %}A checker reads the output one character at a time. With the two outputs side by side, where do they first differ?
      {% elif isStopped %}Follow the program by hand{% if input %} with {{ input }}{% endif %}. What did you expect to happen{% if line %} at line {{ line }}{% endif %}?
      {% elif hasCase %}Work this case out by hand, without the program. What did you expect your program to do with it, step by step?
      {% else %}Hidden tests like the edges: the smallest value, the largest, and the special cases. Which input have you not tried, and what would you expect from it?{% endif %}
    - "Before changing anything, be the computer for a moment. What do you expect each variable to hold just before the end?"
  region:
    - "I would look {% if from == to %}around line {{ from }}{% else %}at lines {{ from }} to {{ to }}{% endif %}. What is that part meant to do, and what does it really do{% if input %} with {{ input }}{% endif %}?"
    - "Let's narrow it to {% if from == to %}the code near line {{ from }}{% else %}lines {{ from }} to {{ to }}{% endif %}. If you print the values going in and coming out, which one surprises you?"
  line:
    - "{% if isCompiled %}Look closely at{% else %}The computer stopped reading at{% endif %} line {{ line }}{% if code %}: {{ code }}{% endif %}. {% if not isCompiled %}{{ cause }} {% endif %}{{ look }}"
    - "Line {{ line }} is where I would look{% if code %}: {{ code }}{% endif %}. {{ look }}"
  concept:
    [
      "{{ idea }} With that in mind, what does {% if line %}line {{ line }}{% else %}your program{% endif %} really tell the computer?",
    ]
  example:
    [
      "Here is the same idea in a different little program.\n\n{{ example }}\n\nWork it out by hand, then think about {% if line %}your line {{ line }}{% else %}your own program{% endif %} again. {{ question }}",
    ]
  trace:
    - >-
      {% if not isCompiled %}Type line {{ line }} afresh, slowly, and check the line above it too. This is also a good moment to show your teacher. What differs from a line that you know works?
      {% else %}Make a table with a row for each time {% if line %}line {{ line }}{% else %}your program's main step{% endif %} runs{% if variable %}, and write down {{ variable }}{% endif %}. It is also a good thing to show your teacher. Which is the first row that differs from what you wanted?{% endif %}
    - "{% if line and isCompiled %}The cause may also lie in line {{ line }}{% if code %}: {{ code }}{% endif %}. What values reach it, and are they the ones you meant?{% endif %}"
    - "We have looked at this from several sides, and a few minutes with your teacher would help now. What will you tell them you have tried?"
  efficiency: ["{{ faster }}"]
  reflect:
    - "Now make it yours. In your own words, why does it work for every input, and not only for these?"
    - "Think like a tester for a moment. Which input would you choose to try to break it?"
  wrap-up:
    - "You worked this one out yourself. Would you like to tidy it up, or move on to another?"
    - "That one is done. What will you check first the next time a program misbehaves?"
  explain:
    - "{% if idea %}{{ idea }}\n\n{{ example }}\n\n{{ question }}{% else %}Good question, and a small experiment can answer it. Try it in two or three lines of its own. What do you predict will happen?{% endif %}"
    - "Let's start from what you already know. What is your best guess, and how could a tiny program test it?"
  try-it:
    - "Have a go, then send me the whole program and I will run it. What do you expect to see?"
    - "Take your time. What will you try first?"
  small-step:
    - "{% if not hasProgram %}Forget the code for a moment. How would you do one small example with pencil and paper?{% elif not isCompiled %}Read line {{ line }} aloud, symbol by symbol. What do you notice?{% else %}Take {{ input or 'one small input' }} and follow your program by hand. What is the first value that it works out?{% endif %}"
    - "Tell me one part that you are sure of, and one that you are not. Which is which?"
    - "If you would like a hint, just say so. What have you tried so far?"
# The first question about a slow program, and the second.
slow:
  trial-division:
    - "Now a question of speed. For a number near a billion, how many divisors does your loop try, and does it need them all?"
    - "Write the factors of 36 in pairs. How large can the smaller one of a pair be, and what does that mean for your loop?"
  repeated-calls:
    - "Now a question of speed. If you draw the calls made for 6, how often is the same value worked out?"
    - "The same small cases are solved again and again. How could each be worked out only once?"
  nested-loops:
    - "You have a loop inside a loop. If the input were ten times as large, how many times more work would it do?"
    - "Look at what the inner loop finds out. Could any of it be remembered from the round before?"
  measured:
    - "Think about the largest input that the task allows. Does every loop still end, and after roughly how many rounds?"
    - "A computer manages some tens of millions of simple steps a second. Which of your program's steps could be skipped or remembered?"
instruction:
  plan: Ask about the idea. Write no code and list no steps.
  start-writing: Encourage them to write a first small part themselves.
  ask-expected: Ask for one input and the output that they expect.
  narrow-down: Suggest a way to find where things first go wrong. Name no line.
  expect: Ask what they expected. Do not say where the fault is.
  region: Point to these lines only as a region. Do not name the faulty line.
  line: Point to this line and ask what it does. Do not say what is wrong with it.
  concept: Explain this concept briefly, without applying it to their line.
  trace: Help them trace the values by hand.
  efficiency: Ask about the amount of work. Do not name the faster method.
  reflect: Ask them to explain or test their own solution.
  explain: Answer their question about the concept briefly. Any example must be unrelated to the task. End with a question.
