# What the tools say, to the person and to the model.
cut: "[The result was cut at 2,000 characters.]"
no-such-tool: "There is no such tool. The tools are: {{ names }}."
bad-arguments: "The arguments are wrong: {{ problem }}"
refused: That is not among what you may see.
failed: “{{ title }}” is not available just now.
timed-out: “{{ title }}” did not answer in time.
waiting: “{{ title }}” is ready, and nothing has been sent yet. Check the details, then answer “confirm” or “cancel”.
cancelled: Cancelled. Nothing was sent.
lapsed: Nothing was sent, because the request is over a day old or the tool has changed since. Please ask again.
unknown: The request was sent, but no clear answer came back. I will not send it again, so please check in that system whether it went through.

ambiguous: “{{ name }}” fits {{ count }}. Which do you mean?
which-class: Which class do you mean?
no-classes: You have no classes yet.
no-such-class: There is no class called “{{ name }}” among those that you may see.
no-such-pupil: There is no pupil called “{{ name }}” among those that you may see.
no-such-assignment: That class has no assignment called “{{ name }}”.

search:
  found: These passages of the school's documents bear on it.
  nothing: The school's documents do not cover that.
  source: "{{ title }}{% if page %}, page {{ page }}{% endif %}"

pupil: >-
  {{ name }}{% if className %} ({{ className }}){% endif %}
  {% if set %}has handed in {{ handedIn }} of the latest {{ set }} assignment{{ "" if set == 1 else "s" }}.{% else %}has had no assignments yet.{% endif %}
  {% if uncorrected %}Mistakes still to correct: {{ uncorrected }}. {% endif %}{% if weakest %}The weakest topic is {{ weakest }}.{% endif %}
class: >-
  {{ name }} has {{ count }} pupil{{ "" if count == 1 else "s" }}, of whom {{ working }} are working now and {{ stuck }} stuck.
  {% if weakest %}Its weakest topic is {{ weakest }}.{% endif %}
hand-in: { in: Handed in, late: Late, missing: Not handed in, unconfirmed: To be confirmed }
period: { today: today, yesterday: yesterday, this_week: this week, last_week: last week, this_month: this month }
scope:
  none: "{{ name }} has no assignments yet."
  period: "{{ name }} has {{ count }} assignment{{ '' if count == 1 else 's' }} due {{ period }}."
  instead: "{{ name }} has nothing due {{ period }}, so this covers its latest {{ 'assignment' if count == 1 else count ~ ' assignments' }}."
  titled: This covers “{{ title }}” in {{ name }}.
  latest: "This covers the latest {{ 'assignment' if count == 1 else count ~ ' assignments' }} of {{ name }}."
owing: "{% if count %}Still to hand in: {{ count }} of its {{ of }} pupils.{% else %}Everyone has handed in.{% endif %}"
errors:
  unmarked: No answer has been marked yet.
  none: Every marked answer is right.
  where: “{{ title }}” {{ number }}.
  worst: >-
    Exercise {{ number }} of “{{ title }}” went wrong most, in {{ wrong }} of {{ marked }} marked answers{% if tied %}, level with {{ tied }} more{% endif %}.
    {% if error %}The commonest error: {{ error.name }}. To go over: {{ error.advice }}{% endif %}

connector:
  done: “{{ title }}” is done.
  answered: “{{ title }}” has answered.
  refused: “{{ title }}” answered with an error ({{ code }}).
  unreachable: “{{ title }}” could not be reached.
  not-listed: The operator no longer allows the address of “{{ title }}”.
  redirected: “{{ title }}” redirected to an address that is not allowed, or too many times.
  secret-lost: The secret of “{{ title }}” cannot be read. An admin needs to enter it again.
  dots: A value that goes into the address may not hold “.” or “..” as a step of its path.

exercise:
  verified: Here is a draft. Its answer was verified by solving it.
  corrected: Here is a draft. The model's own answer was wrong, so this one comes from solving it.
  from-equations: "Here is a draft. Its answer follows from these equations, so please check that they fit the wording: `{{ equations }}`"
  tests-pass: Here is a draft. A reference solution passed all {{ count }} of its tests in the sandbox.
  several-parts: Write one question, without parts.
  unsolved: The answer could not be verified. Give `equations` and `unknown`, or write the exercise more plainly.
  inconsistent: The equations give {{ key }}, which is not the answer given.
  tests-fail: "The solution fails test {{ number }}: {{ detail }}"

time: It is {{ time }} ({{ timeZone }}).
cluster: "Replicas ready: {{ ready }} of {{ count }}. Requests waiting: {{ waiting }}."
replica: { starting: Starting, ready: Ready, doubted: In doubt, out: Out }

# A title, then the columns.
tables:
  replicas: [Replicas, Replica, Model, State, Slots, Running]
  mastery: ["Mastery, weakest first", Topic, Estimate (%)]
  homework: [Homework, Assignment, Due, State, Score]
  assignments: [Assignments, Assignment, Due, Not handed in, Handed in]
  errors: [Most often wrong, Exercise, Commonest error, Wrong answers]
  recent-errors: [Errors of the last 30 days, Error, Pupils]
  stuck: [Stuck now, Pupil, Exercise, Last error]
