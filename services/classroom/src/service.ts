import { z } from "zod";
import { listKnowledgePoints, verifyExercise } from "#contracts/classroom";
import { getClassInsight, getReview } from "#contracts/insight";
import { confirmMarks } from "#contracts/marks";
import { defineService } from "#service-kit";
import { serveAssigning } from "./assignments/assign.ts";
import { serveHandingIn } from "./assignments/hand-in.ts";
import { serveHomework } from "./assignments/homework.ts";
import { serveReading } from "./exercises/read.ts";
import { verify } from "./exercises/verify.ts";
import { serveWriting } from "./exercises/write.ts";
import { readClassInsight } from "./insight/class.ts";
import { serveLiveView } from "./insight/live.ts";
import { servePupilInsight } from "./insight/pupil.ts";
import { readReview } from "./insight/review.ts";
import { confirm } from "./marking/confirm.ts";
import { serveMarkbook } from "./marking/markbook.ts";
import { startMarking } from "./marking/queue.ts";
import { personalData } from "./personal-data.ts";
import { pointsIn } from "./points/points.ts";
import { followTurns } from "./progress/follow-turns.ts";
import { migrations, openStore } from "./store.ts";
import { serveWorksheets } from "./worksheets/serve.ts";

export default defineService({
  name: "classroom",
  settings: z.object({}),
  migrations,
  async start(kit) {
    const store = openStore(kit);
    await kit.personalData(personalData(store));
    await followTurns(store);

    serveReading(store);
    serveWriting(store);
    serveWorksheets(kit);
    kit.serve(verifyExercise, ({ exercise, grade }, context) => verify(exercise, { grade, askModel: true }, context));
    kit.serve(listKnowledgePoints, (_, { language }) => ({ items: pointsIn(language), nextCursor: null }));

    serveAssigning(store);
    serveHomework(store);
    serveHandingIn(store, startMarking(store));
    serveMarkbook(store);
    kit.serve(confirmMarks, confirm(store));

    serveLiveView(store);
    servePupilInsight(store);
    kit.serve(getClassInsight, readClassInsight(store));
    kit.serve(getReview, readReview(store));
  },
});
