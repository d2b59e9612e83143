import { z } from "zod";
import { defineService } from "#service-kit";
import { serveExercises } from "./exercises/exercises.ts";

export default defineService({
  name: "classroom",
  settings: z.object({}),
  migrations: [(db) => db.collection("exercises").createIndex({ school: 1, _id: -1 })],
  start(kit) {
    serveExercises(kit);
  },
});
