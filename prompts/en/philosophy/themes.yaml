# The same themes, in the same order, as in Chinese. A cue matches from the start of a word.
fairness:
  title: Fairness
  cues: fair(?!y|ies)|unfair|equal|justice|favou?ritism
  wonder: What does fair mean?
  claim: Fair means everyone gets the same
  concept: Do “fair” and “the same” mean the same thing?
  case: Three people share a cake, and one has had no lunch. How would you cut it?
  ifAgreed: If an elephant and a mouse get the same dinner, is that fair?
  ifDisagreed: If everyone gets three sweets and you get one, is that all right?
  viewpoint: If you cut the cake but had to choose last, how would you cut it?
  example: When did you last want to say “that's not fair”?
lying:
  title: Lying
  cues: lie[sd]?\b|lying|liar|honest|fib|tell the truth
  wonder: Is it always wrong to lie?
  claim: You should never lie, whatever happens
  concept: How is lying different from getting something wrong?
  case: Gran knits you a jumper that you don't like, and asks what you think. What would you say?
  ifAgreed: If the wolf asks where the rabbit is hiding, must you tell the truth?
  ifDisagreed: If people lied whenever it seemed useful, whom could we believe?
  viewpoint: If someone lied to cheer you up, would you want to know?
  example: Can you think of something true that is hard to say?
courage:
  title: Courage
  cues: brave|courage|coward|hero|dare
  wonder: Does being brave mean not being scared?
  claim: Being brave means being afraid of nothing
  concept: What is the difference between brave and reckless?
  case: Everyone says the answer is five, but Mia thinks it is six. Does it take courage to put her hand up?
  ifAgreed: If a deer shakes with fright but still sings on stage, is it brave?
  ifDisagreed: If a bear hides whenever it is scared, can it still be brave?
  viewpoint: If you were a firefighter, do you think you would get scared?
  example: What have you done even though it scared you a little?
death:
  title: When life ends
  cues: die[sd]?\b|dying|dead|death|heaven|live for ?ever
  wonder: Why do people die?
  claim: Those who have gone can still be with us in other ways
  concept: Is “not here” the same as “completely gone”?
  case: Mia's goldfish died, and she painted its picture. What does the picture keep?
  ifAgreed: How is remembering someone different from hugging them?
  ifDisagreed: If Mia still sings the song her grandpa taught her, is he with her in a way?
  viewpoint: If you were an old tree watching young trees grow, what would you tell them?
  example: What is something lovely that you want always to remember?
robots:
  title: Thinking machines
  cues: robot|machine|computer|AI\b
  wonder: Can robots think?
  claim: Whatever can answer questions can think
  concept: Is working something out quickly the same as understanding it?
  case: A toy robot falls over and says “ouch”. Does it need comforting?
  ifAgreed: When a calculator answers three plus five, is it thinking?
  ifDisagreed: You can't see inside your friend's head, so how do you know that they think?
  viewpoint: If you were a robot, how would you show people that you had thoughts?
  example: What can you do that no machine can?
dreams:
  title: Dreams and reality
  cues: dream|awake|reality
  wonder: How do I know I'm not dreaming?
  claim: I can be certain that I am not dreaming now
  concept: What do we mean when we call something “real”?
  case: Mia dreams that she lost her teddy, and wakes up sad. Is the sadness real?
  ifAgreed: When you are dreaming, don't you think you are awake then too?
  ifDisagreed: Each morning your bag is where you left it, but does that happen in dreams?
  viewpoint: If a cat in your dream said that it was dreaming you, what would you answer?
  example: Which of your dreams felt most real?
promises:
  title: Promises
  cues: promis|keep (?:my|your|their) word
  wonder: Must we always keep a promise?
  claim: A promise must be kept, whatever happens
  concept: How is “I want to come” different from “I promise to come”?
  case: You promise to play chess, and then someone invites you to a film. What would you do?
  ifAgreed: If someone falls and needs help on your way, must you still arrive on time?
  ifDisagreed: If a promise can be changed at any time, what is it for?
  viewpoint: If you were the one who waited all afternoon, what would you want to hear?
  example: Which promise did you find hard to keep?
forgiving:
  title: Sorry and forgiving
  cues: forg[ai]ve|apolog|sa(?:y|ys|id|ying) sorry
  wonder: Do I have to forgive someone who says sorry?
  claim: If someone says sorry, you should forgive them
  concept: Is forgiving the same as forgetting?
  case: Someone tears your picture and says sorry with a giggle. Is that an apology?
  ifAgreed: If someone knocks your tower down every day, and says sorry every day, what then?
  ifDisagreed: What happens if someone really changes, but nobody will forgive them?
  viewpoint: If you had done the damage, what would you do besides saying sorry?
  example: Do you remember a time when two people made up?
sharing:
  title: Sharing and owning
  cues: shar(?:e|ing)|selfish|mine\b|belong|toys?\b
  wonder: Do I have to share my things?
  claim: I can do whatever I like with what is mine
  concept: What makes something “mine”?
  case: You build a sandcastle on the beach, and others want to play with it. Whose castle is it?
  ifAgreed: If the drum is yours, may you bang it at midnight?
  ifDisagreed: If anyone may take your teddy without asking, is it still yours?
  viewpoint: If you were the only one without a toy, what would you hope for?
  example: What can you share without having less of it?
rules:
  title: Rules
  cues: rule|laws?\b|queue|obey
  wonder: Why do we have rules?
  claim: Every rule must be followed
  concept: What makes a rule a good rule?
  case: Nobody may shout in the library, but you see a shelf about to fall. What would you do?
  ifAgreed: If a rule said “no slide for children with glasses”, should we follow it?
  ifDisagreed: Could we play chess if each of us kept only the rules we liked?
  viewpoint: If you ran the school for a day, what rule would you make?
  example: Which rule have you always wondered about?
freedom:
  title: Freedom
  cues: free\b|freedom|whatever (?:I|we|you) (?:want|like)|what to do
  wonder: Is freedom doing whatever I want?
  claim: Being free means doing whatever you want
  concept: Is being free the same as having nobody in charge?
  case: A caged bird always has food, and a wild bird often goes hungry. Which would you be?
  ifAgreed: If a bear wants to stop watching television but can't, is it free?
  ifDisagreed: If someone else chose everything for you, could you still be free?
  viewpoint: If you were a kite, what would you think of your string?
  example: When do you feel most free?
happiness:
  title: Happiness
  cues: happ(?:y|i)|joy
  wonder: What is happiness?
  claim: Getting everything you want makes you happy
  concept: How is having fun different from being happy?
  case: Climbing a hill is tiring, yet at the top you grin. Where does that come from?
  ifAgreed: Is a king happy if he has every toy and nobody to play with?
  ifDisagreed: Could you be happy if you never got anything you wanted?
  viewpoint: If you were a cat, what would a happy day be like?
  example: What small thing kept you glad for a long time?
money:
  title: Money and worth
  cues: money|rich|poor|expensive|buy
  wonder: Can money buy everything?
  claim: The more something costs, the more precious it is
  concept: Do “expensive” and “precious” mean the same?
  case: Someone offers ten new toys for your oldest teddy. Would you swap?
  ifAgreed: Air costs nothing, so is it not precious?
  ifDisagreed: Then why do people save up so long to buy one thing?
  viewpoint: On an island with no shops, what would a chest of money be good for?
  example: What do you have that you would never sell?
beauty:
  title: Beauty
  cues: beaut|ugly|prett(?:y\W*$|ier)
  wonder: What makes something beautiful?
  claim: Each person decides what is beautiful
  concept: Is “I like it” the same as “it is beautiful”?
  case: A flower opens in a valley where nobody ever sees it. Is it beautiful?
  ifAgreed: Then why does nearly everyone find rainbows beautiful?
  ifDisagreed: If you find a caterpillar beautiful and your friend doesn't, who decides?
  viewpoint: If you were a frog, what would you find most beautiful?
  example: What is beautiful even though you can't see it?
art:
  title: Art
  cues: art\b|artist|paint|drawing|music|picture
  wonder: Must a good picture look real?
  claim: The more real a picture looks, the better it is
  concept: What makes something a picture?
  case: A cat walks through paint and over some paper. Has it made art?
  ifAgreed: A photo looks more real than any painting, so is it the best picture?
  ifDisagreed: If nobody can tell that you drew a horse, is it still a good picture?
  viewpoint: If you could use only colours and no shapes, how would you paint “glad”?
  example: Which picture or song made you feel something?
time:
  title: Time
  cues: (?<!(?:one|last|every|the|this|next) )time\b|the past|future|clock
  wonder: What is time?
  claim: Time always goes at the same speed
  concept: How long is “now”?
  case: Yesterday is over. Where is it now?
  ifAgreed: Why do ten minutes of playing feel shorter than ten minutes of waiting?
  ifDisagreed: If you play while your friend waits, why does the bell ring for you both at once?
  viewpoint: If you were a thousand-year-old tree, would a day be long or short?
  example: When have you wished that time would stop?
self:
  title: Who I am
  cues: who am I|am I me|still me|me me|same person|soul|clone|twin
  wonder: Why am I me?
  claim: I am the same person as when I was a baby
  concept: When you say “me”, do you mean your body, your thoughts or something else?
  case: You and a friend swap names and clothes. Which one is you?
  ifAgreed: Your size has changed and so has what you like, so what has stayed the same?
  ifDisagreed: Then who is the baby in your old photos?
  viewpoint: If someone looked exactly like you, how would people tell which was you?
  example: What is something that only you would do?
growing-up:
  title: Growing up
  cues: grow(?:n|ing)?[ -]up|adult|(?:get|grow) old
  wonder: When is someone grown up?
  claim: Grown-ups always know more than children
  concept: How is growing up different from growing taller?
  case: Grown-ups may stay up late, and children may not. Could there be a reason?
  ifAgreed: Have you ever taught a grown-up something?
  ifDisagreed: Then why do we ask a grown-up, not a baby, when we are ill?
  viewpoint: If grown-up you came to visit, what might they tell you?
  example: When did you feel that you had grown up a little?
change:
  title: Change
  cues: chang(?:e|es|ing)\b|stays? the same|for ?ever
  wonder: Does anything never change?
  claim: Everything changes
  concept: How do we tell “looks different” from “is something else”?
  case: A boat gets one new plank a day, until every plank is new. Is it the same boat?
  ifAgreed: Will one and one ever stop making two?
  ifDisagreed: If water wears even stones away, what could stay the same?
  viewpoint: If you were a butterfly, would you think the caterpillar was you?
  example: What near you is slowly changing?
mistakes:
  title: Mistakes
  cues: mistake|accident|on purpose|fail|perfect
  wonder: Is it bad to make mistakes?
  claim: If you didn't mean it, you did nothing wrong
  concept: What is the difference between “by accident” and “on purpose”?
  case: One child breaks ten cups while helping, and another breaks one while sneaking jam. What do you make of that?
  ifAgreed: If you tread on a foot by accident, do you need to say sorry?
  ifDisagreed: If you are pushed and knock a vase over, did you do wrong?
  viewpoint: If someone never made a mistake, what might they miss?
  example: Which mistake helped you find something out?
punishment:
  title: Rewards and punishments
  cues: punish|reward|prison|jail|told off
  wonder: Must doing wrong always be punished?
  claim: Whoever does wrong should be punished
  concept: What is punishment for?
  case: One child talks, and the whole class loses playtime. What do you make of that?
  ifAgreed: If a bear is truly sorry and has mended the chair, should it still be punished?
  ifDisagreed: If pushing in was never punished, what would happen to the queue?
  viewpoint: If you were a teacher who never punished, how would you help people change?
  example: What do you gladly do with no reward?
winning:
  title: Winning and losing
  cues: win(?:s|ning|ner)?\b|los(?:e|ing)\b|compet|cheat|success
  wonder: Is winning what matters most?
  claim: In a game, winning is what matters most
  concept: What counts as really winning?
  case: Someone lets you win at chess. Would you be pleased?
  ifAgreed: You would win every race against a baby, so is that the best kind of race?
  ifDisagreed: Would a game be any fun if nobody tried to win?
  viewpoint: If you were last in a race, what would keep you running?
  example: When did you lose and still feel that it was worth it?
anger:
  title: Anger
  cues: angry|anger|temper\b|argu|mad at|hate
  wonder: Is it bad to be angry?
  claim: Being angry is always bad
  concept: Is feeling angry the same as losing your temper?
  case: Someone knocks your tower down, and then you learn that they slipped. Where does your anger go?
  ifAgreed: If you get angry when someone teases a kitten, is that bad too?
  ifDisagreed: If angry words hurt someone, has the anger done any good?
  viewpoint: If your anger could talk, what would it want to tell you?
  example: What helps you calm down?
fear:
  title: Fear
  cues: afraid|scar(?:ed|y)|fear|frighten|monster|ghost
  wonder: Why do we get scared?
  claim: It would be wonderful never to be afraid
  concept: Do “scary” and “dangerous” mean the same?
  case: The same room turns scary when the light goes off. What has changed?
  ifAgreed: Would it be good for a rabbit to have no fear of wolves?
  ifDisagreed: If fear stops someone from ever riding a bike, is it helping?
  viewpoint: If you were a little spider, what would you think of people?
  example: What used to scare you, but doesn't now?
sadness:
  title: Sadness
  cues: sad|cry|tears|feelings
  wonder: Why do we get sad?
  claim: It would be wonderful never to be sad
  concept: Do tears and sadness always go together?
  case: A story is only made up, yet people cry at it. Why might that be?
  ifAgreed: If your best friend moved away, would you want to feel nothing?
  ifDisagreed: Then why do we try to cheer people up?
  viewpoint: If your teddy were sad, how would you keep it company?
  example: Has anything made you glad and sad at once?
alone:
  title: Being alone
  cues: lonel|alone|by myself
  wonder: Is being alone the same as being lonely?
  claim: Being alone makes you lonely
  concept: How is “alone” different from “lonely”?
  case: A new child stands at the edge of a busy playground. What might they be thinking?
  ifAgreed: Are you lonely when you are lost in a good book?
  ifDisagreed: Could someone spend a year alone on an island and not be lonely?
  viewpoint: If you were the moon, would you be lonely?
  example: What do you like doing by yourself?
difference:
  title: Same and different
  cues: different|weird|normal|strange\b|boys|girls
  wonder: Why is everyone different?
  claim: The world would be better if we were all alike
  concept: What do we mean when we call something “strange”?
  case: The whole class loves football, but Mia loves watching ants. Does she need to change?
  ifAgreed: What would happen to a team made only of goalkeepers?
  ifDisagreed: If each of us spoke a different language, how would we agree on anything?
  viewpoint: In a land where everyone walks backwards, who would be the strange one?
  example: How are you and a friend very different?
learning:
  title: Learning
  cues: school|learn|homework|exam\b|exams|clever|smart
  wonder: Why do we go to school?
  claim: Learning only happens at school
  concept: Is remembering something the same as having learned it?
  case: A magic sweet makes you know every schoolbook by heart. Would you still go to school?
  ifAgreed: Where did you learn to talk, and was that learning?
  ifDisagreed: If we can learn anywhere, what are schools for?
  viewpoint: If you started a school, what would it teach?
  example: What did you work out all by yourself?
play:
  title: Play and work
  cues: play\b|games?\b|work\b|jobs?\b|bor(?:ed|ing)
  wonder: Why can't we play all day?
  claim: The best life is all play and no work
  concept: What is the difference between play and work?
  case: A footballer kicks a ball every day. Is that play or work?
  ifAgreed: If you had to play for ten hours a day, would it still be play?
  ifDisagreed: If machines did every job, would people still need to work?
  viewpoint: If you were a bee, would visiting flowers be play or work?
  example: What tires you out but is still fun?
words:
  title: Names and words
  cues: names?\b(?! is)|language|words\b|called
  wonder: Why do things have names?
  claim: Anything could be called anything
  concept: How does a word get its meaning?
  case: From tomorrow, everyone calls cats “tables”. Does anything change for the cats?
  ifAgreed: If only you called water “stone”, could you get a drink?
  ifDisagreed: A cat is called one thing in English and another in Chinese, so which is its name?
  viewpoint: If you were a baby with no words yet, could you think?
  example: What feeling can't you find a word for?
imagination:
  title: Imagination
  cues: imagin|pretend|magic|unicorn|dragon|santa|fair(?:y|ies)|exist
  wonder: Do imaginary things exist?
  claim: Imaginary things don't exist at all
  concept: How is pretending different from tricking someone?
  case: You turn a box into a spaceship. Is it a box or a spaceship now?
  ifAgreed: If there are no dragons, how does everyone know what they look like?
  ifDisagreed: Can imaginary bread fill you up?
  viewpoint: If you lived inside a story, would you know?
  example: What have you imagined that is nowhere in the world?
infinity:
  title: The universe and infinity
  cues: universe|infinit|space\b|biggest number|stars|alien|world (?:come|begin|start)|came first
  wonder: Does the universe have an end?
  claim: Everything has a beginning and an end
  concept: Is “too many to count” the same as “never ending”?
  case: You reach the edge of the universe and stick out your hand. Where is your hand?
  ifAgreed: If you keep counting, will you reach the last number?
  ifDisagreed: If something had no beginning, how did it get here?
  viewpoint: If you were an ant on a ball, could you find the end of it?
  example: What could never be finished?
nature:
  title: People and nature
  cues: nature|earth|planet|environment|forest|pollut
  wonder: Who owns nature?
  claim: Nature is there for people to use
  concept: What makes something “natural”?
  case: A new path to school means cutting down an old tree with a nest in it. What would you do?
  ifAgreed: There were forests before there were people, so who were they for?
  ifDisagreed: Then may we use wood for houses and pencils?
  viewpoint: If a river could talk, what would it say to us?
  example: What in nature would you most like to protect?
life:
  title: Being alive
  cues: alive|life\b|living|plants?\b|trees?\b|why are we here
  wonder: What makes something alive?
  claim: Whatever moves is alive
  concept: What do we mean when we say that something is alive?
  case: A seed lies in a drawer for three years. Is it alive?
  ifAgreed: Clouds move and so do cars, so are they alive?
  ifDisagreed: Could something be alive if it never moved, grew or changed?
  viewpoint: If you were a blade of grass, what would matter most to you?
  example: What makes life interesting for you?
luck:
  title: Luck and effort
  cues: luck|unlucky|effort|try(?:ing)? hard|fate\b|talent
  wonder: Which matters more, luck or effort?
  claim: You can do anything if you try hard enough
  concept: What is this thing that we call luck?
  case: One child guesses right, and another thinks hard but gets it wrong. Whom would you praise?
  ifAgreed: If a duck practises every day, will it climb better than a monkey?
  ifDisagreed: If trying doesn't always work, why do we practise?
  viewpoint: If you were a farmer in a year with no rain, what would you think of your hard work?
  example: What have you done that took both effort and luck?
helping:
  title: Helping
  cues: help(?:ing)? (?:other|people|some)|kindness|be kind|be nice
  wonder: Why should we help others?
  claim: I should help whenever I am asked
  concept: How is helping someone different from doing it for them?
  case: A little boy is slow with his laces, but wants to tie them himself. What would help him?
  ifAgreed: If a friend asks you to do their homework, should you?
  ifDisagreed: If we only helped when we felt like it, what about someone who has fallen?
  viewpoint: If you were the one being helped, what kind of help would feel good?
  example: What help do you still remember getting?
goodness:
  title: Good and bad
  cues: (?:good|bad) (?:person|people|guy)|right (?:and|from|or) wrong|be good|evil|steal|invisible
  wonder: What makes a good person?
  claim: Whoever does good things is a good person
  concept: Is doing a bad thing the same as being a bad person?
  case: You have a cloak that makes you invisible. Would you behave as you always do?
  ifAgreed: If a fox helps an old goat only to win a prize, is it a good fox?
  ifDisagreed: If someone has a good heart but never does anything good, how could we tell?
  viewpoint: If the big bad wolf told the story, would he call himself bad?
  example: Who do you think is good, and what did they do?
animals:
  title: Animals' minds
  cues: animal|dogs?\b|cats?\b|fish|bird|ants?\b|pets?\b|pupp|meat
  wonder: Do animals have thoughts?
  claim: Animals have thoughts and feelings just as we do
  concept: Does having no words mean having no thoughts?
  case: A dog wags its tail when you come home. How do you know that it is glad?
  ifAgreed: Do gnats and worms have worries too?
  ifDisagreed: When a dog waits by the door all day, what is going on inside it?
  viewpoint: If you were a panda in a zoo, what would you make of the visitors?
  example: When have you seen an animal seem to work something out?
friendship:
  title: Friendship
  cues: friend
  wonder: What is a real friend?
  claim: A good friend always agrees with you
  concept: How is a friend different from someone you play with?
  case: Your friend moves far away, and you don't meet for a year. Are you still friends?
  ifAgreed: If someone stops you from doing something dangerous, are they still a good friend?
  ifDisagreed: Can two people be friends if they agree about nothing?
  viewpoint: If you were new at school, how would you know who was a friend?
  example: What made you think “this person is my friend”?
love:
  title: Love and home
  cues: (?<!I )love|family|a home
  wonder: What is love?
  claim: Loving someone means giving them whatever they want
  concept: How is loving different from liking?
  case: Love can't be seen or touched. How does a little bear know that it is loved?
  ifAgreed: If a puppy wants chocolate that would make it ill, is it loving to give it some?
  ifDisagreed: Is it still love if you never care what they want?
  viewpoint: If you looked after a bird and it wanted to fly away, what would you do?
  example: How can you show love without saying it?
knowing:
  title: Knowing and believing
  cues: how (?:do|can) (?:we|I|you) know|believ|knowledge|prove|truth|true\b
  wonder: Is what I see always true?
  claim: What you see with your own eyes must be true
  concept: How is knowing different from believing?
  case: Nobody has seen a living dinosaur. How do we know that there were any?
  ifAgreed: A straw looks broken in a glass of water, but is it?
  ifDisagreed: If we can't trust our eyes, what can we trust?
  viewpoint: If you were a fish, would you believe in deserts?
  example: What did you once believe that you don't believe now?
thinking:
  title: Thinking and asking
  cues: philosophy|thinking|thoughts? come|brain|an answer
  wonder: Does every question have an answer?
  claim: Every question has one answer
  concept: What makes a question a good question?
  case: Try thinking of nothing for five seconds. What happened?
  ifAgreed: Does “which colour is nicest” have just one answer?
  ifDisagreed: Is there really no answer, or have we just not found it yet?
  viewpoint: If you knew everything, would anything be missing?
  example: Which question have you wondered about for a long time?
