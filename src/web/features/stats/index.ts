import { deferred } from "../../ui/deferred.tsx";

export const PersonalBest = deferred(
  async () => (await import("./PersonalBest.tsx")).PersonalBest,
  { quietly: true },
);
