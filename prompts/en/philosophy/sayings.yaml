# Who really said what. `told` is shown word for word; the model names nobody. `who` and `cues` are regular expressions.
sayings:
  - {
      theme: goodness,
      who: Confucius,
      cues: "do not (?:do to|impose on) others",
      told: "In the Analects, Confucius says not to do to others what you would not want yourself.",
    }
  - {
      theme: knowing,
      who: Confucius,
      cues: "know what you know",
      told: "In the Analects, Confucius says that knowing means admitting what you don't know, too.",
    }
  - {
      theme: learning,
      who: Confucius,
      cues: "learning without th",
      told: "In the Analects, Confucius says that learning without thinking leaves you lost.",
    }
  - {
      theme: courage,
      who: Confucius,
      cues: "see what is right",
      told: "In the Analects, Confucius says that seeing what is right and not doing it shows a lack of courage.",
    }
  - {
      theme: mistakes,
      who: Confucius,
      cues: "mistake and (?:not|do)",
      told: "In the Analects, Confucius says that the real mistake is not mending a mistake.",
    }
  - {
      theme: helping,
      who: Mencius,
      cues: "bear to see",
      told: "In the book named after him, Mencius says that everyone has a heart that can't bear to see others suffer.",
    }
  - {
      theme: words,
      who: Xunzi,
      cues: "names have no",
      told: "In the book named after him, Xunzi says that names fit things only because people agree on them.",
    }
  - {
      theme: luck,
      who: "Lao[ -]?(?:zi|tzu|tse)",
      cues: "thousand miles|single step",
      told: "Laozi's Daodejing says that a journey of a thousand miles begins under your feet.",
    }
  - {
      theme: money,
      who: "Lao[ -]?(?:zi|tzu|tse)",
      cues: "enough is rich",
      told: "Laozi's Daodejing says that whoever knows they have enough is rich.",
    }
  - {
      theme: dreams,
      who: "Zhuangzi|Chuang Tzu",
      cues: "dream.{0,30}butterfly",
      told: "In the book named after him, Zhuangzi dreams that he is a butterfly, and wakes unsure who dreamed whom.",
    }
  - {
      theme: animals,
      who: "Huizi|Hui Shi",
      cues: "not a fish",
      told: "In the Zhuangzi, Huizi says that someone who is not a fish can't know that fish are happy.",
    }
  - {
      theme: love,
      who: Mozi,
      cues: "universal love",
      told: "In the book named after him, Mozi says that we should care for others as we do for ourselves.",
    }
  - {
      theme: knowing,
      who: Socrates,
      cues: "know nothing",
      told: "In Plato's Apology, Socrates says that when he doesn't know something, he doesn't think that he does.",
    }
  - {
      theme: thinking,
      who: Socrates,
      cues: "unexamined life",
      told: "In Plato's Apology, Socrates holds that we should keep asking ourselves how we live.",
    }
  - {
      theme: goodness,
      who: Plato,
      cues: "ring.{0,30}invisible|Gyges",
      told: "Plato's Republic tells of a shepherd who finds a ring that makes him invisible, and starts doing wrong.",
    }
  - {
      theme: friendship,
      who: Aristotle,
      cues: "(?:another|second) self",
      told: "In the Nicomachean Ethics, Aristotle says that a friend is another self.",
    }
  - {
      theme: change,
      who: Heraclitus,
      cues: "same river",
      told: "Plato reports Heraclitus as saying that you can't step into the same river twice.",
    }
  - {
      theme: time,
      who: Augustine,
      cues: "no ?(?:one|body) asks me",
      told: "In his Confessions, Augustine says that he knows what time is until someone asks him to explain it.",
    }
  - {
      theme: self,
      who: Descartes,
      cues: "I think,? (?:therefore|so) I am|cogito",
      told: "In the Discourse on Method, Descartes says “I think, therefore I am”.",
    }
  - {
      theme: knowing,
      who: Francis Bacon,
      cues: "knowledge is power",
      told: "“Knowledge is power” is usually traced to Francis Bacon, who wrote something close in his Sacred Meditations.",
    }
  - {
      theme: thinking,
      who: Pascal,
      cues: "thinking reed",
      told: "In his Pensées, Pascal says that a person is a reed that thinks.",
    }
  - {
      theme: freedom,
      who: Rousseau,
      cues: "born free",
      told: "In The Social Contract, Rousseau says that people are born free, yet are everywhere in chains.",
    }
  - {
      theme: beauty,
      who: Hume,
      cues: "beauty.{0,30}in the mind",
      told: "In Of the Standard of Taste, Hume says that beauty is not in things, but in the mind that looks at them.",
    }
  - {
      theme: animals,
      who: Bentham,
      cues: "can they suffer",
      told: "In his Principles of Morals and Legislation, Bentham says that what matters is not whether animals talk, but whether they suffer.",
    }
# Others to whom sayings get pinned. The library has nothing of theirs.
others: Kant|Nietzsche|Hegel|Marx|Schopenhauer|Bertrand Russell|Sartre|Camus|Locke|Voltaire|Wittgenstein|Rawls|Epicurus|Epictetus|Seneca|Aurelius|Spinoza|Heidegger|Thales|Diogenes|Protagoras|Sun Tzu|Einstein|Newton|Edison|Darwin|Turing|Shakespeare|Twain|Lincoln|Churchill|Gandhi|Mandela|Buddha
