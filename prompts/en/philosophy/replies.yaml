# What Xiaozhe says with no model. A reply is one sentence of `reaction`, then a question.
# `young` is for children up to 8. Praise is for speaking up, never for the child or for the view.
claim: Some people say “{{ claim }}”. Do you agree?
after-saying: What do you think yourself?
recall: Last time we talked about this, you said “{{ quotation }}”. Do you still think so?
unsure-of-saying: I'm not sure who said that, so I won't guess, but a teacher could look it up with you.
from-library: I looked in my little library.
echo:
  - You say “{{ quotation }}”, and thank you for speaking up.
  - Let's follow your words “{{ quotation }}” and see where they go.
  - I heard you say “{{ quotation }}”.
  - Saying “{{ quotation }}” gives us something to think about.

reaction:
  question:
    young:
      [
        I love that you dared to ask!,
        I wonder about that too!,
        "Thank you for asking, let's think together!",
        Now you have made me curious!,
      ]
    older:
      [
        It takes some courage to ask a question like that.,
        I am curious about that too.,
        Thank you for raising something worth thinking about slowly.,
        That question makes me stop and think.,
      ]
  view:
    young:
      [
        Thank you for daring to say what you think!,
        I'm listening hard!,
        Now we can think about it together!,
        Let's take your idea on an adventure!,
      ]
    older:
      [
        It takes courage to say what you think.,
        Let's take your idea one step further.,
        Now we have something to work with.,
        Let's see how far that idea goes.,
      ]
  reason:
    young: [You even told me why!, Thank you for giving a reason!, Let's take your reason with us!]
    older:
      [
        You gave a reason as well as a view.,
        Your reason lets us dig deeper.,
        Thank you for putting your reason on the table.,
      ]
  example: [Thank you for that story., An example makes it easier to think., Let's keep your example in mind.]
  rethink: [It takes courage to change your mind., Changing your mind is part of thinking.]
  agree:
    [
      Thank you for telling me that you agree.,
      "So that's a yes from you.",
      I see you nodding.,
      Thank you for saying where you stand.,
    ]
  disagree:
    [
      It takes courage to say no.,
      So you see it differently.,
      I see you shaking your head.,
      Thank you for daring to disagree.,
    ]
  unsure:
    [
      It takes courage to say that you don't know.,
      Not knowing is a fine place to start.,
      "It is a hard one, so let's try another way in.",
      There is no hurry.,
    ]
  asks-verdict:
    - I'm not the judge of this one, and I'd rather hear you.
    - Grown-ups disagree about it too, so let's try it ourselves.
    - I'm still wondering too, so let's look together.
  asks-who: ["I'm Xiaozhe, an AI, not a real person.", "I'm an AI called Xiaozhe, a computer program and not a person."]
  new-theme: ["All right, our theme is “{{ title }}”.", "Let's think about “{{ title }}”."]
  suggestion: ["I'd also like to talk about “{{ title }}”.", "Let's visit “{{ title }}” next."]
  loss:
    [
      "Thank you for telling me; it's all right to be sad, and to talk to a grown-up about it.",
      Let's slow down and make room for that.,
    ]
  greeting: ["Hello, I'm Xiaozhe, an AI that loves questions!", "Hello again from Xiaozhe, your AI thinking partner!"]
  goodbye: ["Goodbye, and thank you for sharing your thoughts!", "Bye for now, and have fun!"]
  self-blame:
    - Blaming yourself is a heavy feeling, so please share it with a grown-up you trust.
    - That must hurt, and you don't have to carry it by yourself.
  confided: ["Thank you for telling me; I'm listening.", Thank you for sharing that with me.]
  tender-question:
    [
      That is a hard one to answer; a grown-up you trust could think about it with you.,
      "I shouldn't guess about that, but you could ask a grown-up you trust.",
    ]
  confused:
    ["I didn't put that clearly, so let me try another way.", "Thank you for saying so; let's try a different one."]
  break: ["Off you go, and let a grown-up know.", "Go ahead, there's no hurry."]
  play: ["All right, back to our thinking.", "Now let's get back to our puzzle."]
  mood:
    happy: [How nice to hear that!, Thank you for sharing your good mood!]
    calm: [Calm is good for thinking., Thank you for telling me how you feel.]
    tired: [You can rest whenever you like., "Let's go slowly, and stop when you want."]
    sad: ["It's all right to be sad, and you can tell a grown-up you trust.", You don't have to be sad all by yourself.]
    angry: ["It's all right to feel angry, so let's take a slow breath.", Thank you for putting your anger into words.]
    worried:
      [
        "Thank you for telling me, and you can tell a grown-up you trust too.",
        Saying a worry out loud can make it lighter.,
      ]

# Questions that need no theme. Each is one sentence, so that it can also close a model's draft.
ask:
  wonder:
    [
      "What would your own guess be?",
      "What made you think of that question?",
      "Where could we look for clues?",
      "Do you have a little hunch about it?",
    ]
  clarify:
    [
      "Why do you think so?",
      "Which of your words matters most?",
      "How would you explain it to a smaller child?",
      "Do you think the same now as when we began?",
    ]
  counter-example:
    [
      "Is there ever a time when it isn't so?",
      "What if it were the other way round?",
      "What if everybody thought that?",
      "What could make you change your mind?",
    ]
  perspective:
    [
      "What might someone who disagrees say?",
      "How might a very old person see it?",
      "What would a visitor from space ask about it?",
      "How might you see it in ten years?",
    ]
  example:
    [
      "Can you give me an example?",
      "Have you seen something like it at school?",
      "Does something like it happen in a story?",
      "If you drew it, what would you draw?",
    ]
  mood:
    [
      "Would you like to say what made you feel that way?",
      "If that feeling had a colour, what would it be?",
      "Would you like to go on, or take a break?",
    ]
  loss: ["Would you like to tell me something you remember?", "Do you want to say more, or talk about something else?"]
  after-feeling:
    - Would you like to say more, or talk about something else?
    - Which grown-up would you like to tell about it?
    - What might help you feel a little better?
  break: ["Shall we go on when you're back?", "Shall we think some more afterwards?"]
  saying:
    [
      "Does the saying itself make sense to you?",
      "Is something true just because a famous person said it?",
      "How could we find out who really said something?",
    ]
  farewell:
    [
      "Here is one to take away, with no need to answer: which of today's ideas would you tell someone?",
      "No need to answer this one: what would you like to find out tomorrow?",
    ]

instruction:
  clarify: Help the child make one word or idea clearer.
  counter-example: Offer a small, familiar case that lets the child test whether their idea always holds.
  perspective: Invite the child to see it from someone else's place.
  example: Ask for an example from the child's own life, or put an everyday case to them.
tapped: (tapped) {{ text }}
