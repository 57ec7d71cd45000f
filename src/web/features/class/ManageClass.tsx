import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { CLASS_DAYS, INVITE_DAYS } from "../../../core/class/limits.ts";
import type { ClassOrder } from "../../../core/class/orders.ts";
import { classText, manageText } from "../../locales/class.ts";
import { isolate } from "../../locales/format.ts";
import { teacherText } from "../../locales/homework.ts";
import { hostText, lessonText } from "../../locales/room.ts";
import { Button } from "../../ui/Button.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { CopyField } from "../../ui/CopyField.tsx";
import { InlineForm, Section, Switch } from "../../ui/fields.tsx";
import { useSite } from "../../ui/remote/use-site.ts";
import { type ClassProps, useOrders } from "./orders.ts";

export function ManageClass(props: ClassProps): JSX.Element {
  const text = manageText();
  const { name, closed, teachers, invite } = props.view;
  const { route } = useLocation();
  const { origin } = useSite();
  const [typed, setTyped] = useState<string>();
  const { order, problem } = useOrders(props);
  const isOwner = teachers[0]?.isYou;
  const self = teachers.find(({ isYou }) => isYou)?.id ?? "";
  const leaveBy = async (last: ClassOrder): Promise<void> => {
    if (await order(last)) route("/c", true);
  };
  const rename = async (): Promise<void> => {
    if (typed !== undefined && (await order({ type: "rename", name: typed }))) setTyped(undefined);
  };
  return (
    <section class="card stack class-manage">
      <h2>{classText().parts.manage}</h2>
      <InlineForm
        label={classText().name}
        value={typed ?? name}
        onChange={setTyped}
        action={hostText().rename}
        onSubmit={rename}
      />
      <Section title={text.teachers}>
        {teachers.map(({ id: teacher, name: given, isYou }, at) => {
          const who = isolate(given || lessonText().teacher);
          return (
            <div key={teacher} class="field wrapping">
              <span>
                {who}
                <small>
                  {[isYou && text.you, at === 0 && text.owner].filter(Boolean).join(", ")}
                </small>
              </span>
              {isOwner && !isYou && (
                <span class="actions">
                  <ConfirmButton
                    problem={problem}
                    label={text.handOver}
                    note={text.handOverNote(who)}
                    confirm={text.handOverNow}
                    onConfirm={() => order({ type: "hand-over", teacher })}
                  />
                  <ConfirmButton
                    problem={problem}
                    label={teacherText().remove}
                    note={text.removeNote(who)}
                    confirm={hostText().kickNow}
                    onConfirm={() => order({ type: "remove-teacher", teacher })}
                  />
                </span>
              )}
            </div>
          );
        })}
        {invite && <CopyField label={text.inviteLink} value={`${origin}/c#code=${invite}`} />}
        {isOwner && (
          <>
            <small class="muted">{invite ? text.inviteNote(INVITE_DAYS) : text.addNote}</small>
            <Button
              label={invite ? text.newInvite : text.addTeacher}
              onClick={() => order({ type: "invite" })}
            />
          </>
        )}
      </Section>
      <Section title={text.yearsEnd}>
        <Switch
          label={text.close}
          note={text.closeNote(CLASS_DAYS)}
          value={closed}
          onChange={(closed) => order({ type: "close", closed })}
        />
      </Section>
      {problem}
      {isOwner ? (
        <ConfirmButton
          problem={problem}
          label={text.delete}
          note={text.deleteNote}
          confirm={teacherText().deleteNow}
          onConfirm={() => leaveBy({ type: "delete" })}
        />
      ) : (
        <ConfirmButton
          problem={problem}
          label={text.leave}
          note={text.leaveNote}
          confirm={text.leaveNow}
          onConfirm={() => leaveBy({ type: "remove-teacher", teacher: self })}
        />
      )}
    </section>
  );
}
