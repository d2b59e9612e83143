nothingFound: I couldn't find that in the school's material, and I'd rather not guess. Try asking it another way, or ask your teacher.
notInPassages: The material does not say, so please ask your teacher.
homework: That looks like a problem for you to work out, so I won't answer it here. In {{ "Programming" if isCode else "Maths" }} we can go through it step by step. You can still ask me about a concept or a rule.
greeting: Hello! I can look things up in your school's and class's material, and show you where they come from. What would you like to know?
quoted: |
  This is what the material says:
  {% for source in sources %}

  {{ source.quotation }}

  [{{ source.number }}] {{ source.title }}{{ (", page " ~ source.page) if source.page else "" }}
  {% endfor %}
closing: Open the source to read it in full.
keysWithheld: "Passages of answers or solutions, which only staff can find: {{ count }}."
answerBookForPupils: By its name the new file holds answers, and this document is for pupils. Make it staff-only first or, if it holds none, rename the file.
