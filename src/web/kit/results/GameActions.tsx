import type { ComponentChildren, JSX } from "preact";
import { resultsText } from "../../locales/results.ts";
import { DialogButton } from "../../ui/Dialog.tsx";
import { deferred } from "../../ui/deferred.tsx";
import type { ShareProps } from "../share/Share.tsx";

const Share = deferred(async () => (await import("../share/Share.tsx")).Share);

/** What can be done with any finished game. Its review is the game's own. */
export function GameActions(props: ShareProps & { review: ComponentChildren }): JSX.Element {
  const text = resultsText();
  return (
    <>
      {props.review && (
        <DialogButton label={text.review} wide>
          {props.review}
        </DialogButton>
      )}
      <DialogButton label={text.share}>
        <Share game={props.game} loadSkill={props.loadSkill} />
      </DialogButton>
    </>
  );
}
