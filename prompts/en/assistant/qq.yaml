label: (Qifa, an AI)
not-linked: This QQ account is not linked. Sign in to Qifa, choose “Link QQ” under your name, and send me the code in private.
linked: Linked. Ask me a question, or send /help.
bad-code: That code is wrong or has expired. Please make a new one.
link-in-private: A code must be sent in private. That one no longer works, so please make a new one.
commands-in-private: Please send commands in private.
text-only: I can read only text.
staff-only: The assistant is for staff.
assistant: You are now talking to the staff assistant.
knowledge: I now answer from the school's documents.
new: We have started afresh.
unlink: This QQ account is no longer linked.
help: |
  /assistant: the staff assistant
  /knowledge: answers from the school's documents
  /new: start afresh
  /unlink: unlink this account
refused:
  consent_required: A guardian's consent must be on record first.
  rate_limited: That is too many messages. Please wait a minute.
  invalid_input: That message is too long.
  forbidden: Your account may not do that.
  lesson_closed: That is not open just now.
  other: Your message did not reach me. Please send it again.
