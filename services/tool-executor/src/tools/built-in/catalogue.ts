import type { BuiltIn } from "../tool.ts";
import { clusterState } from "./cluster.ts";
import { draftCodeExercise, draftMathsExercise } from "./exercises.ts";
import { assignments, commonErrors } from "./homework.ts";
import { classState, pupilResults } from "./results.ts";
import { searchKnowledge } from "./search.ts";
import { currentTime } from "./time.ts";

/** A school has this one only if the operator says so. */
export const CLUSTER_STATE = clusterState.name;

export const builtIns: BuiltIn[] = [
  searchKnowledge,
  pupilResults,
  classState,
  commonErrors,
  assignments,
  draftMathsExercise,
  draftCodeExercise,
  currentTime,
  clusterState,
];
