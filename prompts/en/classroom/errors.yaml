# The advice also goes to pupils as a comment, so it holds nothing of a key.
sign:
  name: Sign error
  advice: Which terms change sign when they cross the equals sign or leave a bracket?
arithmetic:
  name: Slip in calculation
  advice: Redo the step, then check it by estimating or by the inverse operation.
lost-root:
  name: A solution is lost
  advice: Was a case dropped in taking a root or dividing both sides?
extra-root:
  name: An extra solution
  advice: Put each solution back into the problem.
flipped-inequality:
  name: Direction of the inequality
  advice: What happens to the sign on multiplying or dividing by a negative?
miscopied:
  name: Miscopied
  advice: Compare the first line with the problem before going on.
does-not-follow:
  name: A step does not follow
  advice: Was the same thing done to both sides, and to every term?
operation:
  name: Wrong operation
  advice: Draw or say how the amounts are related before calculating.
restated:
  name: The problem is only restated
  advice: What form should the answer have?
wrong-unit:
  name: Wrong unit
  advice: Bring everything to one unit before calculating.
approximate:
  name: Rounded too soon
  advice: Is an exact value wanted, or how many places?
endpoint:
  name: Endpoint
  advice: Try the endpoint itself in the problem.
several-answers:
  name: Several answers given
  advice: Check each, and keep only what fits the problem.
wrong-answer:
  name: Wrong answer
  advice: Put the result back into the problem and test each condition.
compile:
  name: Does not compile
  advice: Start from the line of the first message.
crash:
  name: Stops with an error
  advice: Trace the variables, line by line, on the input that fails.
too-slow:
  name: Too slow, or never ends
  advice: Must the loop end, and how many times does it run?
output-format:
  name: Output in the wrong format
  advice: Compare the output with the example, character by character.
wrong-output:
  name: Wrong output
  advice: Work a small case and an edge case by hand, and compare.
