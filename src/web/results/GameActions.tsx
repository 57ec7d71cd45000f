import type { JSX } from "preact";
import { resultsText } from "../i18n/results.ts";
import type { Game } from "../storage/game-records.ts";
import { DialogButton } from "../ui/Dialog.tsx";
import { deferred } from "../ui/deferred.tsx";

const Review = deferred(async () => (await import("../review/Review.tsx")).Review);
const Share = deferred(async () => (await import("../share/Share.tsx")).Share);

/** What can be done with any finished game. */
export function GameActions({ game }: { game: Game }): JSX.Element {
  const text = resultsText();
  return (
    <>
      <DialogButton label={text.review} wide>
        <Review game={game} />
      </DialogButton>
      <DialogButton label={text.share}>
        <Share game={game} />
      </DialogButton>
    </>
  );
}
