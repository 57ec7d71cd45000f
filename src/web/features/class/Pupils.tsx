import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isRefusal } from "../../../core/base/refusal.ts";
import type { ClassOrder } from "../../../core/class/orders.ts";
import type { ListedPupil } from "../../../core/class/view.ts";
import { type Settings, settingsFrom } from "../../../core/game/rules.ts";
import { LEARNING_GAME } from "../../../core/games/list.ts";
import { MORE_TIME } from "../../../core/modes/homework/limits.ts";
import { webGame } from "../../games/list.ts";
import { registerText } from "../../locales/class.ts";
import { isolate } from "../../locales/format.ts";
import { teacherText } from "../../locales/homework.ts";
import { hostText } from "../../locales/room.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { byName } from "../../ui/by-name.ts";
import { Checklist } from "../../ui/Checklist.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { DialogButton } from "../../ui/Dialog.tsx";
import { Form, InlineForm, Section, Switch } from "../../ui/fields.tsx";
import { Pending } from "../../ui/Notice.tsx";
import { api } from "../../ui/remote/api.ts";
import { Problem } from "../../ui/remote/Problem.tsx";
import { shortList } from "../../ui/short-list.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { HomeworkRules } from "../homework/index.ts";
import { useNameList } from "./NameList.tsx";
import { type ClassProps, useOrders } from "./orders.ts";

function AddPupils({ close, ...props }: ClassProps & { close: () => void }): JSX.Element {
  const { names, field } = useNameList(props.view.pupils.map(({ name }) => name));
  const { order, problem } = useOrders(props);
  const add = async (): Promise<void> => {
    if (await order({ type: "add-pupils", names })) close();
  };
  return (
    <Form onSubmit={add}>
      {field}
      {problem}
      <Button
        label={registerText().addNow}
        look="primary"
        type="submit"
        disabled={names.length === 0}
      />
    </Form>
  );
}

function MoveTo({ from, onChoose }: { from: string; onChoose: (to: string) => void }): JSX.Element {
  const loaded = useLoaded("", () => api().classes.list());
  if (loaded.state !== "ready") return <Pending state={loaded.state} />;
  if (isRefusal(loaded.value)) return <Problem failure={loaded.value} />;
  const others = byName(loaded.value.taught.filter(({ code, closed }) => code !== from && !closed));
  if (others.length === 0) return <p class="muted">{registerText().noOtherClass}</p>;
  return (
    <div class="actions">
      {others.map(({ code, name }) => (
        <Button key={code} label={<bdi>{name}</bdi>} onClick={() => onChoose(code)} />
      ))}
    </div>
  );
}

/** What can be done to one pupil or to several alike. Each asks first, and says afterwards that it is done. */
function Actions({
  chosen,
  onDone,
  ...props
}: ClassProps & { chosen: readonly ListedPupil[]; onDone: (news: string) => void }): JSX.Element {
  const text = registerText();
  const { order, problem } = useOrders(props);
  const [pupils, names] = [chosen.map(({ id }) => id), shortList(chosen.map(({ name }) => name))];
  const send = async (change: ClassOrder, news: string): Promise<void> => {
    if (await order(change)) onDone(news);
  };
  return (
    <div class="actions">
      {chosen.every(({ card }) => card) && (
        <>
          <ConfirmButton
            problem={problem}
            label={text.replace}
            note={text.replaceNote(names)}
            confirm={text.replaceNow}
            onConfirm={() => send({ type: "replace-cards", pupils }, text.replaced(names))}
          />
          <DialogButton label={text.move}>
            <p>{text.moveNote(names)}</p>
            <MoveTo
              from={props.view.code}
              onChoose={(to) => send({ type: "move", pupils, to }, text.moved(names))}
            />
            {problem}
          </DialogButton>
        </>
      )}
      <ConfirmButton
        problem={problem}
        label={teacherText().remove}
        note={text.removeNote(names)}
        confirm={hostText().kickNow}
        onConfirm={() => send({ type: "remove", pupils }, text.removed(names))}
      />
    </div>
  );
}

function PupilForm({ pupil, ...props }: ClassProps & { pupil: ListedPupil }): JSX.Element {
  const [text, host] = [registerText(), hostText()];
  const { id, name, moreTime, rules } = pupil;
  const [typed, setTyped] = useState(name);
  const { order, problem } = useOrders(props);
  return (
    <>
      <InlineForm
        label={host.newName}
        value={typed}
        onChange={setTyped}
        action={host.rename}
        onSubmit={() => order({ type: "rename-pupil", pupil: id, name: typed })}
      />
      <Section title={text.help(isolate(name))}>
        <Switch
          label={text.moreTime}
          note={text.moreTimeNote(MORE_TIME.days)}
          value={moreTime}
          onChange={(moreTime) => order({ type: "help", pupil: id, moreTime })}
        />
        <HomeworkRules
          game={webGame(LEARNING_GAME.id)}
          settings={settingsFrom(LEARNING_GAME.homework.rules, rules) as Settings}
          which="pupil"
          onChange={(rules) => order({ type: "help", pupil: id, rules } as ClassOrder)}
        />
      </Section>
      {problem}
      <Link label={teacherText().overTime} href={`/c/${props.view.code}/pupils/${id}`} />
    </>
  );
}

function noteOn({ card, hasUsedCard, moreTime, rules }: ListedPupil): string {
  const text = registerText();
  if (!card) return text.hasMoved;
  const isHelped = moreTime || Object.keys(rules).length > 0;
  return [!hasUsedCard && text.cardUnused, isHelped && text.isHelped].filter(Boolean).join(", ");
}

export function Pupils(props: ClassProps): JSX.Element {
  const text = registerText();
  const pupils = byName(props.view.pupils);
  const [ids, choose] = useState<number[]>([]);
  const [news, setNews] = useState("");
  const chosen = pupils.filter(({ id }) => ids.includes(id));
  const done = (what: string): void => {
    choose([]);
    setNews(what);
  };
  const items = pupils.map((pupil) => ({
    key: pupil.id,
    name: pupil.name,
    beside: (
      <>
        <small class="muted">{noteOn(pupil)}</small>
        <DialogButton icon="edit" label={text.edit(pupil.name)} title={pupil.name}>
          {(close) => (
            <>
              <PupilForm {...props} pupil={pupil} />
              <Actions
                {...props}
                chosen={[pupil]}
                onDone={(what) => {
                  close();
                  done(what);
                }}
              />
            </>
          )}
        </DialogButton>
      </>
    ),
  }));
  const hasAll = chosen.length === pupils.length;
  return (
    <section class="card stack class-register">
      <div class="actions">
        <DialogButton label={text.add}>
          {(close) => <AddPupils {...props} close={close} />}
        </DialogButton>
        {pupils.length > 1 && (
          <Button
            label={hasAll ? text.none : text.all}
            onClick={() => choose(hasAll ? [] : pupils.map(({ id }) => id))}
          />
        )}
      </div>
      <p role="status">{news}</p>
      {pupils.length > 0 && (
        <Checklist label={text.tick} items={items} value={ids} onChange={choose} />
      )}
      {chosen.length > 0 && <Actions {...props} chosen={chosen} onDone={done} />}
    </section>
  );
}
