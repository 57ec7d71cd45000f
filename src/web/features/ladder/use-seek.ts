import { useEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { isRefusal } from "../../../core/base/refusal.ts";
import type { Sought } from "../../../protocol/answers.ts";
import { type Answer, type Failure, isPassing } from "../../../protocol/failure.ts";
import { local } from "../../data/local.ts";
import { cue } from "../../ui/cues.ts";
import { api } from "../../ui/remote/api.ts";

const RETRY_MS = 1000;

/** Goes to a rated match in the place of this page, so that Back does not look for another. */
export function useEnterDuel(): (room: string) => void {
  const { route } = useLocation();
  return (room) => {
    // The room has the player's name already.
    local("seated").put({ name: "" }, room);
    route(`/r/${room}`, true);
  };
}

/**
 * Stays in a queue for as long as `key` is set, and enters the match that comes of it. Gives what
 * went wrong last. It keeps trying through a failure that may pass.
 */
export function useSeek(key: string | null, ask: () => Answer<Sought>): Failure | null {
  const enter = useEnterDuel();
  const [failure, setFailure] = useState<Failure | null>(null);
  const isShown = useRef(true);
  useEffect(
    () => () => {
      isShown.current = false;
    },
    [],
  );
  useEffect(() => {
    if (key === null) return undefined;
    let state: "asking" | "stopped" = "asking";
    const keepAsking = async (): Promise<void> => {
      while (state === "asking") {
        const answer = await ask();
        // A match that was made as the player pressed Stop has a rival waiting in it.
        if (!isRefusal(answer) && answer.room && isShown.current) {
          state = "stopped";
          cue("lead");
          return enter(answer.room);
        }
        if (state !== "asking") return;
        setFailure(isRefusal(answer) ? answer : null);
        if (!isRefusal(answer)) continue;
        if (!isPassing(answer) || answer.refused === "no-server") state = "stopped";
        else await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    };
    setFailure(null);
    void keepAsking();
    return () => {
      if (state === "asking") void api().ladder.withdraw();
      state = "stopped";
    };
  }, [key]);
  return failure;
}
