import { isRefusal } from "../../../core/base/refusal.ts";
import type { ServerInfo } from "../../../protocol/answers.ts";
import { useLoaded } from "../use-loaded.ts";
import { api } from "./api.ts";

/** What the server says of itself. `isAbsent` where this copy of the app runs without one. */
export function useServer(): { info?: ServerInfo; isAbsent?: boolean } {
  const { value } = useLoaded("", () => api().server.info());
  return value && isRefusal(value) ? { isAbsent: value.refused === "no-server" } : { info: value };
}
