# The model reads `description` and `parameters`. People see `title`, and admins the description too.
search_knowledge:
  title: School documents
  description: Search the school's documents, such as rules, notices, textbooks and teaching plans.
  parameters:
    query: The question.
pupil_results:
  title: A pupil's results
  description: How one named pupil is doing, with their marks and mastery by topic.
  parameters:
    pupil: The pupil's name or student number.
    class: Their class, only if the user named it.
class_state:
  title: A class's state
  description: How a class is doing, with who is working or stuck now and its mastery by topic.
  parameters:
    class: The class's name. Leave it out for "my class".
common_errors:
  title: Common errors
  description: Which exercises a class got wrong most in its homework, and how.
  parameters: &homework
    class: The class's name. Leave it out for "my class".
    assignment: An assignment's title, only if the user named one.
    period: Only if the user named one.
assignments:
  title: Assignments
  description: A class's assignments, when they are due, and who has not handed in.
  parameters: *homework
draft_maths_exercise:
  title: Maths exercise
  description: Draft one maths exercise. You write it, and the tool verifies its answer.
  parameters:
    statement: The exercise, with one question.
    answer: The final answer alone.
    equations: For a word problem, equations that determine the answer.
    unknown: The unknown in them that is asked for.
draft_code_exercise:
  title: Programming exercise
  description: Draft one programming exercise. You write it, and the tool runs your solution against your tests.
  parameters:
    statement: The task, with its input and output.
    language: The programming language.
    solution: A whole program that solves it.
    tests: Four or more inputs with their expected output.
current_time:
  title: Date and time
  description: Today's date, the weekday and the time at the school.
cluster_state:
  title: Replicas and queues
  description: The health of the model's replicas, and the length of their queues.
