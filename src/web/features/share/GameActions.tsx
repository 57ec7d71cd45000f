import type { JSX } from "preact";
import type { Played } from "../../../core/game/played.ts";
import { webGame } from "../../games/list.ts";
import { resultsText } from "../../locales/results.ts";
import { DialogButton } from "../../ui/Dialog.tsx";
import { deferred } from "../../ui/deferred.tsx";

const Share = deferred(async () => (await import("./Share.tsx")).Share);

/** What can be done with any finished game. Its review is the game's own. */
export function GameActions({ played }: { played: Played }): JSX.Element {
  const text = resultsText();
  const review = webGame(played.game).review(played);
  return (
    <>
      {review && (
        <DialogButton label={text.review} wide>
          {review}
        </DialogButton>
      )}
      <DialogButton label={text.share}>
        <Share played={played} />
      </DialogButton>
    </>
  );
}
