import { deferred } from "../../ui/deferred.tsx";

/** A game's page loads all the other games only once there is a result. */
export const GameActions = deferred(async () => (await import("./GameActions.tsx")).GameActions, {
  quietly: true,
});
