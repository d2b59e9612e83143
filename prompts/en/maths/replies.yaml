# The maths tutor's own words. A reply is a reaction followed by an act. Of several wordings, the first unused is taken.
reaction:
  correct:
    - That's correct!{% if value %} {{ value }} is the answer{{ " to this part" if parts > 1 else "" }}.{% endif %}
    - Correct!{% if value %} It is {{ value }}, and{% else %} And{% endif %} you got there yourself.
  comfort:
    - Finding this hard is normal, and it says nothing about how clever you are. Let's slow down and take a small step.
    - You have stuck with this, and that takes something. Take a breath; I'm here.
    - Nobody thinks well when they feel rushed. There is no hurry, and a wrong try is fine.
  decline:
    - I won't hand you the answer, but I will stay with you while you find it.
    - I know you'd like to be done. What you work out yourself is what you can use next time.
    - However you ask, I'd still like to leave that step to you.
    - The result has to come from you, and I'll help you check it.
  stuck:
    [
      "That's all right. Let's do it together.",
      "Let me help a little more.",
      "No hurry. Let's look from another side.",
      "This bit is tricky.",
    ]
  hint: [Here is a hint., "Let's go a little further.", "Try looking at it this way."]
  guessing:
    - Let's pause the guessing; I won't mark this try.
    - I'm more interested in how you are thinking than in the result.
  restated: That is the question as it was given, so we need to move it on a step.
  unfinished: ["The value is right, but it isn't in its final form yet.", "You're nearly there; it just needs tidying."]
  progress: [That step holds., "Good, everything follows so far.", That step is sound too.]
  short:
    value:
      [
        "That isn't the final answer; if it is a step on the way, keep going.",
        "We haven't reached the final answer yet.",
      ]
    working:
      [
        "The arithmetic is fine, but it doesn't reach the answer yet.",
        "That is calculated correctly; check whether it finds what the problem asks for.",
      ]
  undecided: ["I can't tell from that result alone.", "I'll hold off on a verdict."]
  cannot-mark:
    - I can't be sure enough to mark this problem. We can test your result together, and you can show it to your teacher.
    - The last word on this has to be your teacher's, but I can help you check.
  unchecked:
    steps: ["I can't mark this for you, so let's test it together.", I can see your working., "Let's keep testing it."]
    meaning:
      [
        "The calculation holds. Whether it matches the problem is something to test together.",
        Those calculations all hold.,
      ]
  explained: Thank you for explaining. Putting it into words is what makes it stick.
  idea:
    promising: [That approach can work., "Good thinking; that is worth trying."]
    partial: ["That will be useful, though it isn't enough by itself.", That is part of it.]
    unjudged:
      ["Thanks for sharing your idea. Let's hold it up against the problem.", "Keep that thought as we look again."]
    off-track:
      [
        "Thanks for sharing an idea, though it may not get you far here.",
        "That may not suit this problem, so let's look again.",
      ]
  wrong:
    answer:
      [
        "That isn't the answer yet, which is fine. Let's look together.",
        "Not yet, but I'm glad you tried again.",
        "That isn't it yet, so let's try another way in.",
      ]
    line: "{% if line > 1 %}Your earlier lines are fine, but line {{ line }} needs another look.{% else %}Line 1 needs another look.{% endif %}"
    missing-root: What you have found belongs, but it isn't complete yet.
    extra-root: Something there doesn't fit the problem.
    wrong-unit: Not yet; have another look at the unit.
    wrong-sign: That isn't the answer yet; take special care with signs.
    approximate: That is an approximation, and the problem wants the exact value.
    flipped-inequality: That isn't the answer yet; take special care with the inequality sign.
    endpoint: That is close; think about whether the end points are included.
    operation:
      [
        "That isn't the answer yet. You calculated carefully, so think again about which operation fits.",
        "Not yet; the trouble may be the choice of operation.",
      ]
  easier:
    right: You got that smaller problem right!
    wrong: Let's do the smaller problem together. {{ easier.working }}

act:
  ask-problem:
    - '{{ "Hello!" if isOpening else "All right." }} Send me the whole maths problem, and we will think it through together. Which problem is it?'
    - I haven't seen a whole problem yet. Could you send both what it tells you and what it asks?
    - Just type it as it is written; ordinary words and symbols are fine. What does it say?
  ask-givens: The problem mentions a figure, which I can't see. Could you tell me its points and lines, and any lengths or angles marked on it?
  idea:
    - Let's look at this together. {% if asked %}The question is “{{ asked }}”. {% endif %}What is your idea for how to start?
    - "{% if asked %}This time the question is “{{ asked }}”. {% endif %}What would you try first?"
    - Having read the problem, what comes to mind first?
  next-part:
    - Now for part {{ part }}{% if asked %}, “{{ asked }}”{% endif %}. How would you go about it?
  nudge:
    - "{% if givens.length %}Start with “{{ givens[0] }}”. What does that tell you?{% else %}In your own words, what is this problem asking you to do?{% endif %}"
    - "{% if givens.length > 1 %}The problem also says “{{ givens | last }}”. How could you use that?{% else %}Have you met a problem like this before, and how did you start it?{% endif %}"
    - Which parts of this make sense to you, and where does it start to feel uncertain?
    - If you wrote only a first line, with no promise that it works, what would it be?
    - How would you describe this problem to a friend?
    - Could you draw a picture or make a table of what you know?
    - Is there a word or symbol in the problem that you'd like explained first?
  place:
    - "{% if focus %}Read this again, “{{ focus }}”. {{ placeQuestion }}{% else %}{{ notes.place }}{% endif %}"
  concept:
    - "{{ notes.concept }} {{ notes.apply }}"
  step:
    - "{% if pair %}Take a small step, using only “{{ pair[0] }}” and “{{ pair[1] }}”. What can you find from those?{% else %}{{ notes.step }}{% endif %}"
    - "{{ notes.step }}"
  example:
    - Now back to your problem. Following the same method, what would your first line be?
    - What does your problem have in common with that example?
  easier:
    - Let's set this aside for a moment, and I'll let your teacher know that you could use a hand. Try a smaller problem first. {{ easier.problem }}
  come-back:
    - Now back to your problem{% if asked %}, “{{ asked }}”{% endif %}. Where could the same method help?
    - With that method in mind, what would you do first in your own problem?
  persevere:
    - This is worth talking over with your teacher. Until then, could you write out the part you are sure of, line by line?
    - Let's go over the idea again. {{ notes.concept }} Which part of that is still unclear?
    - You can take a break or switch problems. If you'd like to go on, which step shall we restart from?
  carry-on:
    - '{% if finding == "idea" %}Give it a go. What do you get when you write the first step?{% else %}What comes next?{% endif %}'
    - "{% if asked %}Look at the question again, “{{ asked }}”. {% endif %}How do you get from what you have now to what is asked?"
    - Keep going. What is your next line?
    - Is there anything in the problem that you haven't used yet?
  fix-line:
    - Cover line {{ line }} and work it out afresh. What do you get this time?
    - Put a simple number into line {{ line }} and into what came before it. Do they agree?
  finish-form:
    - Can you take it all the way, to the form that the problem asks for?
    - Is there anything left to work out, combine or factorise further?
  ask-working:
    - How did you get it? Could you write out your working, line by line?
    - Could you show me your first calculation, and say what it finds?
    - Put your result back into the problem and show me the check. Does every condition hold?
  ask-meaning:
    - What does each number in your working stand for in the problem?
    - If you put your result back into the problem, does every sentence come true?
    - Working backwards from your result, do you get the numbers in the problem?
    - Roughly how big should the result be? Is yours near that?
  mend:
    - Read what the problem asks for again. Where does your result fall short of it?
  ask-reason:
    - Pick the step that you are least sure of. What is its reason?
    - Which given or theorem does each of your steps rely on?
    - Comparing it with what the problem asks for, what do you think is still missing?
  clarify:
    - Sorry, I couldn't read that, and it doesn't count against you. Could you write it another way, say with / for a fraction and ^ for a power?
    - I still can't read it. Could you check that the brackets pair up, and put each expression on its own line?
  explain:
    - "{{ explanation }} {% if not isOnAProblem %}Is there anything else you are wondering about?{% else %}How might that help with this problem?{% endif %}"
    - "{{ explanation }} Can you say that back in your own words?"
    - "{{ explanation }} Which part of that is still unclear?"
  ask-why:
    - Can you say why your method works? You can also skip this and send another problem.
    - How would you explain your method to a classmate? Feel free to skip this and move on.
  wrap-up:
    - That problem is finished. If you'd like another, send it over.
    - I'm here whenever you have a new problem.

# What to ask first, by the kind of error.
error:
  arithmetic: There seems to be a slip in the arithmetic. What do you get if you redo it slowly?
  sign: Watch the signs there. What should happen to a sign when a term moves across, or a bracket is removed?
  lost-root: That step may have lost a solution. When you take a square root, or divide by something with the unknown in it, is there another case?
  extra-root: Does each of your solutions work when you put it back into the original problem?
  flipped-inequality: Watch the direction of the inequality. Did you multiply or divide by something positive, or something negative?
  missing-root: Could any other value work as well?
  wrong-unit: Which unit does the problem ask for, and which did you work in?
  approximate: Can you write it exactly, with a fraction, a root or π?
  endpoint: What happens if you put a boundary value back into the problem?
  miscopied: Compare it with what came before, number by number and sign by sign. Was anything copied differently?
  does-not-follow: It doesn't match what came before. What did you do in that step, and did you do it to every term?

last-resort: What are you thinking now?

example: |-
  Here is a similar example. {{ example.problem }}

  {{ example.working }}
retold: We can work out {{ steps | join(", and then ") }}.

# What the model is asked to do in each act.
instruction:
  ask-problem: The pupil has not given a whole problem yet. Respond briefly and ask for it.
  ask-givens: You cannot see the problem's figure. Ask the pupil to put its givens into words.
  idea: Ask the pupil for their idea of how to start. Give no hint yet.
  next-part: Invite the pupil to start the next part, and ask how they would go about it.
  nudge: Respond briefly to what the pupil said, then ask an easy question that brings them back to the problem. Give no new hint.
  place: Point at the place in the problem that deserves another look, and ask about it. Do not name the method yet.
  concept: Name the concept or method, explain it in a sentence or two, and ask the pupil to apply it.
  step: Split off one small step, and ask the pupil to do only that.
  example: The pupil has just read a worked example. Do not repeat it; ask them to apply its method to their own problem.
  come-back: Bring the pupil back to their problem, and ask where the smaller problem's method could help.
  persevere: The pupil has been stuck for a while. Explain the concept in a new way, then ask something they can surely answer.
  carry-on: Ask the pupil to take the next step. Do not take it for them.
  fix-line: Line {{ line }} of the pupil's working is wrong. Ask a question that lets them find the error; do not write the corrected line.
  finish-form: Ask the pupil to put their result into its final form.
  ask-working: Ask the pupil for their working. Do not say whether they are right.
  ask-meaning: Ask what their working means, or ask them to check it against the problem. Do not say whether they are right.
  mend: The answer is a near miss. Ask a question that lets them find what is lacking.
  ask-reason: Ask for the reason behind one step. You may restate givens and name theorems, but supply no missing step and no verdict.
  explain: The pupil asked about a concept. Explain it properly, with an analogy if it helps, but do not apply it to this problem. End with a small question.
  ask-why: The pupil has answered correctly. Ask why their method works, and say that they may skip this.
  wrap-up: The problem is finished. Respond briefly to the pupil and invite another problem.

# Shown to the teacher who sets an exercise.
warning:
  key-disagrees: "{% if label %}Part {{ label }}: {% endif %}Solving this gives ${{ solved }}$, which differs from your answer. Please check it; pupils are marked against yours."
  key-not-in-parts: The problem has {{ parts }} parts, but the answer could not be shared out among them, so it will be taught as one. Write "(1) … (2) …" to teach each part in turn.
