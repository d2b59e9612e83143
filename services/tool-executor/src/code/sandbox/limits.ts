const MB = 1024 * 1024;

/** What one step may use, counted over every process in its cell. */
export interface Limits {
  wallMs: number;
  cpuMs: number;
  /** Memory and files together, since the files live in memory. */
  memoryBytes: number;
  outputBytes: number;
  fileBytes: number;
  files: number;
}

export const RUN_LIMITS: Limits = {
  wallMs: 10_000,
  cpuMs: 10_000,
  memoryBytes: 512 * MB,
  outputBytes: MB,
  fileBytes: 16 * MB,
  files: 1000,
};

/** For building our own headers and archives, which no pupil's text reaches. */
export const SHELVING_LIMITS: Limits = {
  ...RUN_LIMITS,
  wallMs: 300_000,
  cpuMs: 300_000,
  memoryBytes: 1536 * MB,
  fileBytes: 512 * MB,
};

/** Threads count too, and a JVM needs about fifteen. */
export const MAX_PROCESSES = 64;
export const DISK_BYTES = 64 * MB;
