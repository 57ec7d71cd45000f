import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { type LeagueOrder, MAX_TITLE_LENGTH } from "../../../core/league/league.ts";
import type { LeagueView } from "../../../core/league/view.ts";
import { MAX_NAME_LENGTH } from "../../../core/room/names.ts";
import { isolate } from "../../locales/format.ts";
import { leagueText } from "../../locales/league.ts";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { DialogButton } from "../../ui/Dialog.tsx";
import { InlineForm, Select } from "../../ui/fields.tsx";
import { api } from "../../ui/remote/api.ts";
import { Invitation } from "../../ui/remote/Invitation.tsx";
import { useRequest } from "../../ui/remote/requests.tsx";
import { nameOf } from "./names.ts";

interface ManageProps {
  league: LeagueView;
  onChange: () => void;
}

/** A button that asks before it sends an order. It is drawn anew once the order has gone through. */
function OrderButton(
  props: ManageProps & { label: string; note: string; order: LeagueOrder },
): JSX.Element {
  const { run, problem } = useRequest();
  const [sent, setSent] = useState(0);
  const send = async (): Promise<void> => {
    if (!(await run(() => api().leagues.order(props.league.code, props.order)))) return;
    setSent(sent + 1);
    props.onChange();
  };
  const { label, note } = props;
  return (
    <ConfirmButton
      key={sent}
      label={label}
      note={note}
      confirm={label}
      problem={problem}
      onConfirm={send}
    />
  );
}

function NameForm(
  props: ManageProps & {
    label: string;
    value: string;
    most: number;
    order: (name: string) => LeagueOrder;
  },
): JSX.Element {
  const { run, problem } = useRequest();
  const [name, setName] = useState(props.value);
  const save = async (): Promise<void> => {
    if (await run(() => api().leagues.order(props.league.code, props.order(name))))
      props.onChange();
  };
  return (
    <>
      <InlineForm
        label={props.label}
        value={name}
        maxLength={props.most}
        onChange={setName}
        action={leagueText().rename}
        disabled={name === props.value}
        onSubmit={save}
      />
      {problem}
    </>
  );
}

export function InviteCard(props: ManageProps): JSX.Element {
  const text = leagueText();
  const { invite, you, founder } = props.league;

  return (
    <section class="card stack">
      <Invitation
        kind="l"
        code={invite}
        title={text.invite}
        codeLabel={text.invite}
        linkLabel={text.link}
        testId="league-link"
      />
      {you === founder && (
        <OrderButton
          {...props}
          label={text.newInvite}
          note={text.newInviteNote}
          order={{ type: "new-invite", replaces: invite }}
        />
      )}
    </section>
  );
}

function OtherMembers(props: ManageProps): JSX.Element | null {
  const text = leagueText();
  const others = props.league.members.filter(({ id }) => id !== props.league.you);
  const [chosen, choose] = useState(-1);
  const { id: member, name } = others.find(({ id }) => id === chosen) ?? others[0] ?? {};
  if (member === undefined || !name) return null;
  return (
    <>
      <Select
        label={text.member}
        value={member}
        options={others.map(({ id, name }) => [id, name])}
        onChange={choose}
      />
      <NameForm
        key={name}
        {...props}
        label={text.name}
        value={name}
        most={MAX_NAME_LENGTH}
        order={(name) => ({ type: "rename", member, name })}
      />
      <div key={member} class="actions">
        <OrderButton
          {...props}
          label={text.passRole}
          note={text.passRoleNote(isolate(name))}
          order={{ type: "pass-role", member }}
        />
        <OrderButton
          {...props}
          label={text.remove}
          note={text.removeNote(isolate(name))}
          order={{ type: "remove", member }}
        />
      </div>
    </>
  );
}

export function Members(props: ManageProps): JSX.Element {
  const text = leagueText();
  const { route } = useLocation();
  const { league } = props;
  const { you, founder, title } = league;
  const leaving = { ...props, onChange: () => route("/l", true) };
  const own = nameOf(league, you);
  return (
    <section class="card stack">
      <h2>{text.members(league.members.length)}</h2>
      <p>{text.runBy(isolate(nameOf(league, founder)))}</p>
      <div class="actions">
        <DialogButton label={text.yourPlace}>
          <NameForm
            key={own}
            {...props}
            label={text.name}
            value={own}
            most={MAX_NAME_LENGTH}
            order={(name) => ({ type: "rename", member: you, name })}
          />
          {you === founder ? (
            <p class="muted">{text.founderStays}</p>
          ) : (
            <OrderButton
              {...leaving}
              label={text.leave}
              note={text.leaveNote}
              order={{ type: "remove", member: you }}
            />
          )}
          <a href="/me">{text.otherDevice}</a>
        </DialogButton>
        {you === founder && (
          <DialogButton label={text.manage}>
            <NameForm
              key={title}
              {...props}
              label={text.leagueName}
              value={title}
              most={MAX_TITLE_LENGTH}
              order={(title) => ({ type: "retitle", title })}
            />
            <OtherMembers {...props} />
            <OrderButton
              {...leaving}
              label={text.delete}
              note={text.deleteNote}
              order={{ type: "delete" }}
            />
          </DialogButton>
        )}
      </div>
    </section>
  );
}
