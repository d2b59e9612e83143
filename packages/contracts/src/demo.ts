/** The sign-in code of the school that `qifa start` fills with samples, which the pages mark as such. */
export const DEMO_SCHOOL = "qifa-demo";
