import { deferred } from "../../ui/deferred.tsx";

const quietly = { quietly: true };

export const Backup = deferred(async () => (await import("./backup/Backup.tsx")).Backup, quietly);
export const RecoveryOffer = deferred(
  async () => (await import("./Recovery.tsx")).RecoveryOffer,
  quietly,
);
export { Notices } from "./Notices.tsx";
