help: I can look up a pupil's results, a class's homework and common errors, or the school's documents, and I can draft an exercise. Which pupil, class or topic do you mean?
could-not: I could not work out how to do that with the tools that you have, and nothing was changed. Please say it another way.
no-model: No model is answering just now, and I have changed nothing. Without one I can still say how a pupil is doing, what a class got wrong, who has not handed in or is stuck, and what the school's documents say.
limit: I make at most {{ limit }} look-ups for one message, so this is what I have so far. Ask again for the rest.
partial: I could not finish every look-up, so this is what I have so far.
nothing-waiting: That does not match anything that is waiting for you, so I did nothing.
not-in-groups: I do not look things up in a group. Please ask me in private.
# Said to the model.
unreadable: That was not a readable tool call. Write it again as valid JSON.
