import type { JSX } from "preact";
import type { TeacherView } from "../../../core/class/view.ts";
import { LEARNING_GAME } from "../../../core/games/list.ts";
import { classText } from "../../locales/class.ts";
import { teacherText } from "../../locales/homework.ts";
import { Link } from "../../ui/Button.tsx";
import { DialogButton } from "../../ui/Dialog.tsx";
import { Pending } from "../../ui/Notice.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { ownParts } from "../room/index.ts";

/** `to` is the address that sets a pack, or without one built-in words. */
function PackLinks({ to }: { to: (pack?: string) => string }): JSX.Element {
  const text = classText();
  const loaded = useLoaded("", ownParts);
  if (loaded.state !== "ready") return <Pending state={loaded.state} />;
  const parts = loaded.value.toSorted((one, other) => other.updatedAt - one.updatedAt);
  return (
    <>
      <p>{parts.length > 0 ? text.whichWords : text.noPacks}</p>
      {parts.map(({ id, name }) => (
        <Link key={id} label={<bdi>{name}</bdi>} look="primary" href={to(encodeURIComponent(id))} />
      ))}
      <div class="actions">
        <Link label={text.newPack} href="/packs" />
        <Link label={teacherText().assignBuiltIn} href={to()} />
      </div>
    </>
  );
}

export function SetWork({ view: { code, lesson } }: { view: TeacherView }): JSX.Element {
  const text = classText();
  return (
    <div class="actions">
      <DialogButton label={text.setHomework} class="button primary">
        <PackLinks to={(pack) => `/h?${pack ? `pack=${pack}` : "new"}&for=${code}`} />
      </DialogButton>
      {lesson ? (
        <Link label={text.backToLesson} look="primary" href={`/r/${lesson}`} />
      ) : (
        <DialogButton label={text.openLesson} class="button primary">
          <PackLinks
            to={(pack) => `/r?${pack ? `pack=${pack}&game=${LEARNING_GAME.id}&` : ""}for=${code}`}
          />
        </DialogButton>
      )}
    </div>
  );
}
