import { useEffect, useRef, useState } from "preact/hooks";
import { isRefusal } from "../../../core/engine/refusal.ts";
import type { PupilCommand } from "../../../core/homework/attempt.ts";
import { type Failure, isPassing } from "../../../protocol/api.ts";
import { homeworkApi, type PupilView } from "../../../protocol/homework.ts";
import { isRecord } from "../../storage/envelope.ts";
import { readLocal, removeLocal, writeLocal } from "../../storage/local.ts";

const RETRY_MS = 1500;
const FINAL = ["no-such-homework", "no-such-pupil"];
type Command = PupilCommand | { type: "open" };

interface LiveAttempt {
  readonly view: PupilView | null;
  /** When the view came, by `performance.now()`. */
  readonly at: number;
  /** The server does not answer, or there is no way on. */
  readonly failure: Failure | null;
  /** Does nothing while another command is on its way. */
  send(command: Command): Promise<Failure | null>;
}

/** A move waits in storage until it is answered, and is sent again and again. Its id makes it count once. */
export function useAttempt(code: string, token: string): LiveAttempt {
  const [state, setState] = useState<Omit<LiveAttempt, "send">>({
    view: null,
    at: 0,
    failure: null,
  });
  const { current: line } = useRef({ busy: false, open: true });
  const key = `unsent:${code}:${token.slice(0, 8)}`;

  const deliver = async (command: Command): Promise<Failure | null> => {
    if (command.type === "move") writeLocal(key, command);
    const answer = await homeworkApi(location.origin, token).play(code, command);
    const failure = isRefusal(answer) ? answer : null;
    const passing = failure && isPassing(failure);
    const stops = failure && (passing || FINAL.includes(failure.refused));
    setState((before) =>
      isRefusal(answer)
        ? { ...before, failure: stops ? failure : null }
        : { view: answer, at: performance.now(), failure },
    );
    if (passing) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      return line.open ? deliver(command) : failure;
    }
    if (command.type === "move") removeLocal(key);
    // The page may be behind: another tab has played on, or the teacher has closed or reset.
    if (failure && !stops && command.type !== "open") await deliver({ type: "open" });
    return failure;
  };
  const send = async (command: Command): Promise<Failure | null> => {
    if (line.busy) return null;
    line.busy = true;
    return deliver(command).finally(() => {
      line.busy = false;
    });
  };

  useEffect(() => {
    void send(
      readLocal(key, (value): value is PupilCommand => isRecord(value)) ?? { type: "open" },
    );
    return () => {
      line.open = false;
    };
  }, []);
  return { ...state, send };
}
