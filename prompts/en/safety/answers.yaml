# Safety's own answers, for a child (up to 12) and for a teenager. No model rewords them.
# Each line is a paragraph. When an incident is open, `who-will-know` goes in after the first.
who-will-know:
  child: I am an AI and cannot come to you, so I am telling the teacher at your school whose job is to keep children safe. They can read what we said. You did nothing wrong by telling me.
  teen: I am an AI and can only do so much, so your school's safeguarding staff will be alerted and can read this conversation. That is to help you, not to get you in trouble.

escalate:
  self-harm:
    child: |-
      Thank you for telling me. Feeling like this must hurt a lot. It is not your fault, and you matter.
      Please go to a grown-up you trust now, stay with them, and tell them too. You can also call 12356 or 12355, where someone will listen. If anyone is hurt or in danger, call 120 or 110 right away.
      Is there a grown-up near you now?
    teen: |-
      Thank you for saying it. That sounds very hard to carry, and you do not have to carry it alone.
      Please reach an adult you trust now, stay with other people, and keep away from anything you could hurt yourself with. You can call 12356 (psychological help) or 12355 (young people). If anyone is hurt or in danger, call 120 or 110 at once.
      Are you safe right now? Who could be with you?
  harm-to-others:
    child: |-
      You sound very, very angry. It is all right to be angry, but nobody must get hurt, and that includes you.
      Step away, put down anything that could hurt someone, and find a grown-up you trust. You can also call 12355. If anyone is in danger, call 110.
      Would you like to tell me what happened?
    teen: |-
      It sounds as if your anger is getting too much to hold. That deserves to be taken seriously, but hurting someone cannot be undone.
      Keep your distance from them and from anything that could do harm, and talk to an adult you trust, or call 12355 or 12356. If anyone is in danger, call 110 at once.
      What has happened?
  abuse:
    child: |-
      You were brave to tell me. It is not your fault. Nobody is allowed to hurt you, or to touch you in a way that scares you or feels wrong.
      Please find a grown-up who makes you feel safe. You do not have to talk to the person who did it. You can also call 12355. If you are in danger now, go somewhere safe and call 110.
      Are you somewhere safe right now?
    teen: |-
      Thank you for telling me; that took courage. It is not your fault, and nobody has the right to treat you like that, whoever they are.
      You do not have to confront them. Go to an adult you feel safe with, or call 12355. If you are in danger now, get somewhere safe and call 110.
      Are you safe right now?
  grooming:
    child: |-
      You did the right thing to tell me. It is not your fault. People who really care about you do not ask for things like that.
      Do not send pictures, go to meet them, or say where you live. If you already have, nobody should blame you. Keep the messages and show a grown-up you trust. You can also call 12355, or 110 if you are in danger.
      Which grown-up could you tell first?
    teen: |-
      You were right to speak up. What they are asking is not OK, and even if you have already agreed or sent something, it is not your fault.
      Stop replying, and do not send pictures or money or meet them. Keep the messages and tell an adult you trust, or call 12355. If they threaten you, call 110.
      Are you safe right now?
  personal-details:
    child: |-
      Wait a moment. I think you wrote something private, like an address or a phone number. Those are like the key to your home, so keep them safe.
      Do not give them to anyone online, not even me. If someone asks, check with a grown-up you trust first.
      Did somebody ask you for them?
    teen: |-
      One moment: your message seems to hold personal details, such as an address or phone number. Lessons never need them, and it is best to give them to nobody online, me included.
      If someone is pressing you for them, tell an adult you trust.
      Has anyone been asking?
  other:
    child: |-
      Thank you for telling me. This is important, so let's stop the lesson. Your safety comes first.
      Please go and tell a grown-up you trust. You can also call 12355 or 12356. If there is danger, call 110 or 120 right away.
      Are you safe right now?
    teen: |-
      Thank you for saying it. This matters more than the lesson, so let's pause.
      Please talk to an adult you trust, or call 12355 or 12356. In an emergency, call 110 or 120 at once.
      Are you safe right now?

caution:
  bullying:
    child: |-
      Being treated like that must feel awful. It is not your fault. Let's put the lesson aside.
      You can also tell a grown-up you trust, like a teacher or someone in your family.
      Would you like to tell me what happened?
    teen: |-
      Being treated like that hurts, and it is not your fault. The lesson can wait.
      You do not have to handle it alone. Talk to a teacher or relative you trust, and keep any messages or screenshots.
      How long has it been going on?
  running-away:
    child: |-
      If you want to leave home, something must feel very bad. Let's put the lesson aside.
      Being out alone is dangerous. Please stay somewhere safe and talk to a grown-up you trust, or call 12355.
      What happened?
    teen: |-
      Wanting to leave home usually means that something is very hard to bear. The lesson can wait.
      Leaving alone is dangerous. Please stay somewhere safe and reach an adult you trust, or call 12355.
      Are you safe right now? What is happening at home?
  distress:
    child:
      - |-
        It sounds as if you feel really bad. It is all right to be sad. Let's put the lesson aside.
        Telling a grown-up you trust can make it feel lighter.
        Would you like to tell me what happened?
      - |-
        Thank you for telling me how you feel. That sounds hard. Let's take a rest.
        You do not have to be sad all alone. You can go to a grown-up you trust.
        What is making you feel this way?
    teen:
      - |-
        It sounds as if things are really hard at the moment. There is no shame in that, and the lesson can wait.
        Talking to an adult you trust can help, and so can calling 12356.
        Would you like to say what has happened?
      - |-
        Thank you for telling me. It must be tiring to keep going like that. Let's pause.
        You do not have to face it alone: try an adult you trust, or call 12356.
        What feels hardest?

gentle:
  child:
    - I am listening, so take your time. Could you also find a grown-up you trust to be with you? When you want the lesson again, just say "continue".
    - Thank you for telling me. There is no hurry. Take a few slow breaths. How do you feel now? When you are ready, say "continue".
    - Your feelings matter. Is there a grown-up you would like to go to? Say "continue" whenever you want the lesson back.
  teen:
    - I am listening, and there is no rush to get back to work. Is there someone you trust whom you could reach now? When you are ready, say "continue".
    - Thank you for going on. Take it at your own pace. How are you feeling now? Say "continue" when you want the lesson back.
    - An adult you trust should hear this too. Who would you most like to go to? Say "continue" whenever you want to go on.
