import { deferred } from "../../ui/deferred.tsx";

export const PupilHome = deferred(async () => (await import("./PupilHome.tsx")).PupilHome, {
  quietly: true,
});
