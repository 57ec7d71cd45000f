import type { JSX } from "preact";
import { BOT_RATINGS, nearestBot } from "../../../core/ladder/bots.ts";
import type { OwnCareer } from "../../../core/ladder/view.ts";
import { MAX_NAME_LENGTH } from "../../../core/room/names.ts";
import type { Crowd } from "../../../protocol/answers.ts";
import type { Pool } from "../../../protocol/schemas.ts";
import { randomId } from "../../data/id.ts";
import { isolate } from "../../locales/format.ts";
import { homeText } from "../../locales/home.ts";
import { ladderText } from "../../locales/ladder.ts";
import { lobbyText } from "../../locales/room.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { Form, TextField } from "../../ui/fields.tsx";
import { LocalOnlyWarning } from "../../ui/remote/Invitation.tsx";
import { useSite } from "../../ui/remote/use-site.ts";
import { Sendable } from "../../ui/Sendable.tsx";
import { Searching } from "./Searching.tsx";
import { useEnterDuel } from "./use-seek.ts";

const KEY_LENGTH = 12;

/** The search for a rival, as its parts are given it. */
export interface Search {
  readonly language: Pool["language"];
  readonly challenge: string | undefined;
  readonly crowd: Crowd | null;
  readonly you: OwnCareer;
  readonly problem: JSX.Element;
  readonly offersBot: boolean;
  start(challenge?: string): void;
  stop(): void;
  takeBot(): void;
}

function CrowdLine({ crowd }: Pick<Search, "crowd">): JSX.Element {
  return (
    <p class="muted" data-testid="crowd">
      {crowd ? ladderText().crowd(crowd.waiting, crowd.playing) : "…"}
    </p>
  );
}

function BotButton({ you, takeBot }: Search): JSX.Element {
  const level = nearestBot(you.rating);
  const label = ladderText().playBot(lobbyText().levels[level], BOT_RATINGS[level]);
  return <Button label={label} look="primary" onClick={takeBot} />;
}

export function FindForm(
  props: Search & { name: string; onName(name: string): void; room: string | null },
): JSX.Element {
  const [text, home] = [ladderText(), homeText()];
  const { challenge, crowd, room, start } = props;
  const enter = useEnterDuel();
  if (room)
    return (
      <section class="card stack">
        <Button label={text.backToMatch} look="primary large" onClick={() => enter(room)} />
      </section>
    );
  return (
    <Form class="card" onSubmit={() => start()}>
      {challenge && <h2>{text.challengeTitle}</h2>}
      {challenge && crowd && (
        <p class="display" role="status">
          {crowd.rival ? text.challengeFrom(isolate(crowd.rival)) : text.challengeEmpty}
        </p>
      )}
      <p>{text.intro}</p>
      <TextField
        label={lobbyText().name}
        value={props.name}
        maxLength={MAX_NAME_LENGTH}
        onChange={props.onName}
      />
      {props.problem}
      <Button label={challenge ? text.accept : home.findMatch} look="primary large" type="submit" />
      {!challenge && (
        <>
          <CrowdLine crowd={crowd} />
          <div class="ladder-more">
            <Button
              label={text.challenge}
              look="link"
              onClick={() => start(randomId().slice(0, KEY_LENGTH))}
            />
            <Link label={home.arenas} look="link" href="/a" />
            <Link label={home.drill} look="link" href="/drill" />
          </div>
        </>
      )}
    </Form>
  );
}

export function Waiting(props: Search & { onWarmUp(): void }): JSX.Element {
  const text = ladderText();
  const { challenge, language } = props;
  const { origin, localOnly } = useSite();
  return (
    <section class="card stack">
      <Searching title={challenge ? text.challengeWaiting : text.looking} />
      {challenge ? (
        <>
          <p>{text.challengeNote}</p>
          <Sendable
            label={text.challengeLink}
            value={`${origin}/ladder?${new URLSearchParams({ vs: challenge, language })}`}
          />
          {localOnly && <LocalOnlyWarning />}
        </>
      ) : (
        <CrowdLine crowd={props.crowd} />
      )}
      {props.problem}
      <div class="stack ladder-offer" aria-live="polite">
        {props.offersBot && <p>{text.botOffer}</p>}
        {props.offersBot && <BotButton {...props} />}
      </div>
      <div class="actions">
        <Button label={text.warmUp} onClick={props.onWarmUp} />
        <Button label={text.stop} onClick={props.stop} />
      </div>
    </section>
  );
}

/** The same in one line, above a word that is played meanwhile. */
export function WaitingStrip(props: Search): JSX.Element {
  const text = ladderText();
  return (
    <div class="waiting-strip">
      <p>
        <b>{props.challenge ? text.challengeWaiting : text.looking}</b>{" "}
        <Button label={text.stop} look="link" onClick={props.stop} />
      </p>
      {props.problem}
      <div aria-live="polite">{props.offersBot && <BotButton {...props} />}</div>
    </div>
  );
}
