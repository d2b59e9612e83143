# What webhooks say. A group chat has many readers, so no alert names the pupil, the concern or their words.
opened: >-
  [Qifa] {{ school }}: {{ "an urgent" if urgent else "a low-priority" }} safeguarding incident is open.
  {{ person }}, please acknowledge it under Incidents{{ " now" if urgent else "" }}.
raised: "[Qifa] {{ school }}: a safeguarding incident has an urgent new message. {{ person }}, please acknowledge it under Incidents now."
passed-on: >-
  [Qifa] {{ school }}: nobody has acknowledged {{ "an urgent" if urgent else "a" }} safeguarding incident.
  It now goes to {{ person }}. Please open Incidents.
test: "[Qifa] {{ school }}: this is a test. Safeguarding alerts will arrive here."
anybody: Safeguarding lead
