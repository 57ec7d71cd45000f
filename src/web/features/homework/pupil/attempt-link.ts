import type { ReadonlySignal, Signal } from "@preact/signals";
import { computed, signal } from "@preact/signals";
import { isRefusal } from "../../../../core/base/refusal.ts";
import { remainingMs } from "../../../../core/base/time.ts";
import type { PupilCommand } from "../../../../core/modes/homework/commands.ts";
import type { PupilView } from "../../../../protocol/answers.ts";
import type { Answer, Failure } from "../../../../protocol/failure.ts";
import { isPassing } from "../../../../protocol/failure.ts";
import { deliver, newMoveId, untilAnswered, waitingMoves } from "../../../run/outbox.ts";
import type { RunLink, RunRefusal } from "../../../run/use-run.ts";
import { api } from "../../../ui/remote/api.ts";
import { explainFailure } from "../../../ui/remote/failures.ts";

/** With these, the pupil cannot go on. */
const FINAL = ["no-such-homework", "no-such-pupil", "signed-out", "person-removed"];

export interface AttemptLink extends RunLink {
  readonly pupil: ReadonlySignal<PupilView | null>;
  /** The server does not answer, or there is no way on. */
  readonly failure: ReadonlySignal<Failure | null>;
  /** A move was refused, since the teacher has reset the work. */
  readonly wasReset: Signal<boolean>;
  /** Leaves the study page for the attempt that counts. */
  begin(): void;
}

/** A pupil's run, which the server plays. A command does nothing while another is on its way. */
export function attemptLink(code: string): AttemptLink {
  const [pupil, failure] = [signal<PupilView | null>(null), signal<Failure | null>(null)];
  const wasReset = signal(false);
  const address = `${code}:pupil`;
  let viewAt = 0;
  let isBusy = false;
  let isConnected = true;

  async function ask(command: PupilCommand): Answer<PupilView> {
    const answer = await api().homework.play(code, command);
    const stops = isRefusal(answer) && (isPassing(answer) || FINAL.includes(answer.refused));
    failure.value = stops ? answer : null;
    if (isRefusal(answer)) return answer;
    viewAt = performance.now();
    pupil.value = answer;
    return answer;
  }

  async function play(command: PupilCommand): Promise<RunRefusal | null> {
    const send = (): Answer<PupilView> =>
      untilAnswered(
        () => ask(command),
        () => isConnected,
      );
    const answer = await (command.type === "move" ? deliver(address, command, send) : send());
    if (!isRefusal(answer)) return null;
    if (answer.refused === "work-reset") wasReset.value = true;
    // The page may be behind: another tab has played on, or the teacher has closed or reset.
    if (!failure.peek() && command.type !== "open") await play({ type: "open" });
    return { ...answer, text: explainFailure(answer) };
  }

  async function playInTurn(command: PupilCommand): Promise<RunRefusal | null> {
    if (isBusy) return null;
    isBusy = true;
    return play(command).finally(() => {
      isBusy = false;
    });
  }

  return {
    pupil,
    failure,
    wasReset,
    // The tap that gave the window its focus has also asked for the list again, and must not be dropped for that.
    begin: () => void play({ type: "begin" }),
    view: computed(() => pupil.value?.run ?? null),
    timeLeft: () => remainingMs(pupil.peek()?.run?.remainingMs ?? null, performance.now() - viewAt),
    send(command) {
      if (command.type === "move") return playInTurn({ ...command, id: newMoveId() });
      return playInTurn(command.type === "next" ? command : { type: "open" });
    },
    connect() {
      void playInTurn(waitingMoves<PupilCommand>(address)[0] ?? { type: "open" });
      return () => {
        isConnected = false;
      };
    },
  };
}
