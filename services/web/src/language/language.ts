import { useSyncExternalStore } from "react";

export type Language = "zh" | "en";
export type Localised<T = string> = Record<Language, T>;

const storageKey = "qifa.language";
const listeners = new Set<() => void>();

export const localeOf = (language: Language) => (language === "zh" ? "zh-CN" : "en");

export function currentLanguage(): Language {
  return (localStorage.getItem(storageKey) ?? navigator.language).startsWith("zh") ? "zh" : "en";
}

export function setLanguage(language: Language) {
  localStorage.setItem(storageKey, language);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useLanguage = () => useSyncExternalStore(subscribe, currentLanguage);

/** The Chinese catalogue sets the shape, so a key missing from the English one does not compile. */
export const defineMessages = <T>(catalogue: { zh: T; en: NoInfer<T> }): Localised<T> => catalogue;

export const useMessages = <T>(catalogue: Localised<T>): T => catalogue[useLanguage()];
