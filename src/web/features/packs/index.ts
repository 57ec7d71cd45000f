export { describeFailure } from "./problems.ts";
export { runJob } from "./use-job.ts";
