import { createAssignment, handIn } from "#contracts/assignments";
import { createExercises } from "#contracts/classroom";
import { type Table, TEACHERS, type World } from "../row.ts";

const own = ["admin", "teacher"] as const;
const staff = ["admin", ...TEACHERS] as const;
const family = [...own, "pupil", "guardian"] as const;

async function terms({ teacher, classId }: World) {
  const exercises = [{ mode: "maths", statement: "HOME 1+1=?", answer: "2", classIds: [classId] }];
  const { ids: exerciseIds } = await teacher.call(createExercises, { exercises });
  return { title: "HOME", dueAt: "2999-01-01T00:00:00Z", classIds: [classId], exerciseIds };
}

async function work(world: World) {
  const assignment = await terms(world);
  const { id } = await world.teacher.call(createAssignment, assignment);
  return { id, answers: [{ exerciseId: assignment.exerciseIds[0], text: "2" }] };
}

const assignment = async (world: World) => ({ id: (await work(world)).id });

export default {
  "POST /api/assignments": { allowed: own, input: terms },
  "GET /api/assignments": { allowed: staff },
  "GET /api/assignments/:id": { allowed: own, input: assignment },
  "PATCH /api/assignments/:id": { allowed: own, input: assignment },
  "DELETE /api/assignments/:id": { allowed: own, input: assignment },
  "GET /api/assignments/:id/review": { allowed: own, input: assignment },
  "GET /api/assignments/:id/marks": { allowed: own, input: assignment },
  "POST /api/assignments/:id/marks": {
    allowed: own,
    async input(world) {
      const { id, answers } = await work(world);
      await world.pupil.call(handIn, { id, answers });
      return { id, marks: [{ pupilId: world.pupil.id, revision: 1, exerciseId: answers[0].exerciseId, score: 1 }] };
    },
  },
  "GET /api/homework": { allowed: ["pupil", "otherPupil"] },
  "GET /api/homework/:id": {
    allowed: family,
    input: async (world) => ({ ...(await assignment(world)), pupilId: world.pupil.id }),
  },
  "POST /api/homework/:id": { allowed: ["pupil"], input: work },
  "PUT /api/homework/:id/draft": { allowed: ["pupil"], input: work },
  "GET /api/classes/:id/live": { allowed: own, input: ({ classId }) => ({ id: classId }) },
  "GET /api/classes/:id/insight": { allowed: own, input: ({ classId }) => ({ id: classId }) },
  "GET /api/stuck": { allowed: staff },
  "POST /api/stuck/helped": { allowed: own, input: ({ pupil }) => ({ pupilId: pupil.id, problemId: "any" }) },
  "GET /api/pupils/:id/results": { allowed: family, input: ({ pupil }) => ({ id: pupil.id }) },
  "PUT /api/notebook/:id": {
    allowed: ["pupil"],
    input: async (world) => ({ id: (await terms(world)).exerciseIds[0] }),
  },
  "DELETE /api/notebook/:id": { allowed: ["pupil", "otherPupil"], input: () => ({ id: "any" }) },
} satisfies Table;
