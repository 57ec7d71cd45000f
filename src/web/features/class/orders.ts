import type { JSX } from "preact";
import type { ClassOrder } from "../../../core/class/orders.ts";
import type { TeacherView } from "../../../core/class/view.ts";
import { api } from "../../ui/remote/api.ts";
import { useRequest } from "../../ui/remote/requests.tsx";

export interface ClassProps {
  view: TeacherView;
  /** Has the class fetched again. */
  onChange: () => void;
}

/** A teacher's orders for one class. `order` says whether it was taken. */
export function useOrders({ view, onChange }: ClassProps): {
  order(order: ClassOrder): Promise<boolean>;
  problem: JSX.Element;
} {
  const { run, problem } = useRequest();
  return {
    order: async (order) =>
      (await run(() => api().classes.order(view.code, order).finally(onChange))) !== null,
    problem,
  };
}
