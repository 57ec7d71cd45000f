import { isRefusal } from "../../../core/base/refusal.ts";
import { useLoaded } from "../use-loaded.ts";
import { api } from "./api.ts";

/** How to reach whoever runs the server, if they have said. */
export function useContact(): string | undefined {
  const server = useLoaded("", () => api().server.info());
  return server.state === "ready" && !isRefusal(server.value) ? server.value.contact : undefined;
}
