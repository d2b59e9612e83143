import type { Image } from "#documents";

/** Something to tell the teacher: a key under `note` in the catalogue of words, and what it is about. */
export interface Note {
  key: string;
  value?: string | number;
}

/** An exercise as it stood in a teacher's file, before anything has checked it. */
export interface Found {
  label: string;
  statement: string;
  answer?: string;
  solution?: string;
  fullMarks?: number;
  points?: string[];
  figures: { image?: Image; description: string }[];
  notes: Note[];
}

export interface Worksheet {
  title?: string;
  exercises: Found[];
  problems: (Note & { sheet?: string; row?: number })[];
}

export const validMarks = (marks: number): number | undefined => (marks >= 0.5 && marks <= 100 ? marks : undefined);
