import { useSyncExternalStore } from "react";
import type { Language } from "../../language/language.ts";

const LOCALES = { zh: /^(?:zh|cmn)(?![-_](?:HK|MO))/i, en: /^en/i };
const RATE = 0.9;

export const languageOf = (text: string): Language => (/\p{Script=Han}/u.test(text) ? "zh" : "en");

// Any other voice would send the conversation to the browser's maker.
const localVoice = (language: Language) =>
  window.speechSynthesis?.getVoices().find(({ localService, lang }) => localService && LOCALES[language].test(lang));

function subscribe(listener: () => void) {
  window.speechSynthesis?.addEventListener("voiceschanged", listener);
  return () => window.speechSynthesis?.removeEventListener("voiceschanged", listener);
}

export const useHasVoice = (language: Language) =>
  useSyncExternalStore(subscribe, () => localVoice(language) !== undefined);

export const hush = () => window.speechSynthesis?.cancel();

export function speak(text: string): void {
  const voice = localVoice(languageOf(text));
  if (!voice) return;
  hush();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: RATE }));
}
