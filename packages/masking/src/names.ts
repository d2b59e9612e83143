import { rarityOf } from "#retrieval";

/** How a name may be written. One that is also an ordinary word, such as 和平 or Will, needs a sign of being a name. */
interface Form {
  text: string;
  isWord?: boolean;
}

const PIECE = /\p{Script=Han}|[^\P{L}\p{Script=Han}]+/gu;
const HAN = /^\p{Script=Han}+$/u;
const WITHIN_A_NAME = /^[ ·•'’\u200b-]{0,2}$/;
const MOST_PIECES = 8;

// An account may be called 王老师 or "Ms Lee". The title alone names nobody.
const TITLE =
  /^(?:老师|家长|校长|主任|妈妈|爸爸|同学|mr|mrs|ms|miss|dr|teacher|guardian|parent|pupil|student|admin|of|the)$/u;
// English names that are words too, in prose or in programs.
const ENGLISH_WORDS = new Set(
  `will may june april august mark bill hope grace joy faith rose lily daisy summer sky star sunny happy lucky apple
  candy young long short little small brown white green black gray grey king hall hill wood stone field park day page
  case price best good love rich cook miles chance art ray sun man men you she can song tan sin fan pan max min len val
  sum`.split(/\s+/),
);
// Many given names are rare words. A nickname is only a guess, so it gives way to any word in the dictionary.
const EVERYDAY_RARITY = 11;
const DICTIONARY_RARITY = 14;
const BEFORE_A_PERSON = /(?:我[和跟与是问找]|同桌|同学|朋友|告诉|[叫被])$/;
const AFTER_A_PERSON = /^(?:[说问打抢骂他她]|同学|老师|告诉|欺负|[和跟是给对]我|不[跟和理]|的?[妈爸]|,? ?你)/;

const joined = (name: string, piece: string) => (!name || HAN.test(piece) ? name + piece : `${name} ${piece}`);
const spelling = (name: string) => (name.toLowerCase().match(PIECE) ?? []).reduce(joined, "");

/** Classmates drop the family name, or make a pet name: 陈雨桐 is also 雨桐, 小桐 and 桐桐, and Ada Lovelace is Ada. */
function formsOf(listed: string): Form[] {
  // A register tells namesakes apart by a note in brackets.
  const name = listed.replace(/[(【[].*/, "");
  const whole = spelling(name);
  if (!HAN.test(whole) || whole.length > 4) {
    const parts = [whole, ...name.split(/[\s·•,]+/).map(spelling)];
    return parts.map((text) => ({ text, isWord: ENGLISH_WORDS.has(text) || /^[a-z]{2}$/.test(text) }));
  }
  const [given, last] = [whole.slice(-2), whole.slice(-1)];
  if (TITLE.test(given)) return [{ text: whole }];
  return [
    { text: whole },
    { text: given, isWord: rarityOf(given) < EVERYDAY_RARITY },
    ...[`小${last}`, `阿${last}`, last + last].map((text) => ({ text, isWord: rarityOf(text) < DICTIONARY_RARITY })),
  ];
}

/** These need no dictionary, which screening a live message must not wait to load. */
function introducedForms(name: string): Form[] {
  return HAN.test(name) ? [{ text: name }, { text: name.slice(-2) }] : formsOf(name);
}

function readsAsName(text: string, start: number, end: number): boolean {
  if (!HAN.test(text.charAt(start))) return /\p{Lu}/u.test(text.charAt(start));
  return (
    BEFORE_A_PERSON.test(text.slice(Math.max(0, start - 2), start)) || AFTER_A_PERSON.test(text.slice(end, end + 3))
  );
}

/** Names made ready to look for. */
export interface Directory {
  possible: Set<string>;
  certain: Set<string>;
  openings: Set<string | undefined>;
}

function directoryOf(all: Form[]): Directory {
  const forms = all.filter(({ text }) => text.length > 1 && !TITLE.test(text));
  return {
    possible: new Set(forms.map(({ text }) => text)),
    certain: new Set(forms.filter(({ isWord }) => !isWord).map(({ text }) => text)),
    openings: new Set(forms.map(({ text }) => text.match(PIECE)?.[0])),
  };
}

export const listedNames = (names: string[]): Directory => directoryOf(names.flatMap(formsOf));
export const introducedNames = (names: string[]): Directory => directoryOf(names.flatMap(introducedForms));

/** Where these people are named. The cost of each character does not grow with the number of names. */
export function findNames(text: string, { possible, certain, openings }: Directory): { start: number; end: number }[] {
  if (possible.size === 0) return [];
  const pieces = [...text.matchAll(PIECE)];
  const found = [];
  for (const [at, { 0: first, index: start }] of pieces.entries()) {
    if (!openings.has(first.toLowerCase())) continue;
    let [written, end] = ["", start];
    for (const { 0: piece, index } of pieces.slice(at, at + MOST_PIECES)) {
      if (!WITHIN_A_NAME.test(text.slice(end, index))) break;
      [written, end] = [joined(written, piece.toLowerCase()), index + piece.length];
      if (certain.has(written) || (possible.has(written) && readsAsName(text, start, end))) found.push({ start, end });
    }
  }
  return found;
}
