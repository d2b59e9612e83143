import { Counter, Gauge, Histogram, register } from "prom-client";

// Declared once, at a module's top level, for all the services of a process. A label's values come from a closed
// list in the code, never from anything that a person or a model wrote.

/** The alerts' thresholds, 4 and 15 seconds, are among the bounds, so that no estimate decides an alert. */
const SECONDS = [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 4, 6, 10, 15, 30, 60];

export const counter = <Label extends string>(name: `qifa_${string}_total`, help: string, labelNames: Label[]) =>
  new Counter({ name, help, labelNames });

export const timer = <Label extends string>(name: `qifa_${string}_seconds`, help: string, labelNames: Label[]) =>
  new Histogram({ name, help, labelNames, buckets: SECONDS });

type Reading<Label extends string> = [labels: Record<Label, string>, value: number];
type Reader<Label extends string> = () => Reading<Label>[] | Promise<Reading<Label>[]>;

/** A figure that is read only when scraped. Returns the way to add a reader, which returns the way to remove it. */
export function gauge<Label extends string>(name: `qifa_${string}`, help: string, labelNames: Label[]) {
  const readers = new Set<Reader<Label>>();
  new Gauge({
    name,
    help,
    labelNames,
    async collect() {
      // A database that is down must not take the other figures with it.
      const readings = await Promise.allSettled([...readers].map(async (read) => read()));
      this.reset();
      for (const reading of readings) {
        for (const [labels, value] of reading.status === "fulfilled" ? reading.value : []) this.inc(labels, value);
      }
    },
  });
  return (read: Reader<Label>): (() => void) => {
    readers.add(read);
    return () => void readers.delete(read);
  };
}

/** Every figure, in Prometheus's text format. */
export const scrape = (): Promise<string> => register.metrics();
