import type { JSX } from "preact";
import type { Due, TeacherOrder } from "../../../core/modes/homework/commands.ts";
import type { Answer } from "../../../protocol/failure.ts";
import { api } from "../../ui/remote/api.ts";
import { useRequest } from "../../ui/remote/requests.tsx";

export interface OrderProps {
  code: string;
  /** Has the report fetched again. */
  onChange: () => void;
}

/** A teacher's orders for one homework. `order` says whether it was taken. */
export function useOrders({ code, onChange }: OrderProps): {
  order(order: TeacherOrder): Promise<boolean>;
  moveDue(due: Due, pupil?: number): Answer<object>;
  problem: JSX.Element;
} {
  const { run, problem } = useRequest();
  const send = (order: TeacherOrder): Answer<object> =>
    api().homework.order(code, order).finally(onChange);
  return {
    order: async (order) => (await run(() => send(order))) !== null,
    moveDue: (due, pupil) => send({ type: "move-due", due, pupil }),
    problem,
  };
}
