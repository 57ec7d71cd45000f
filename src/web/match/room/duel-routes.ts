import type { RoomView } from "../../../core/room/view.ts";
import { settings } from "../../data/settings.ts";

/** The ladder of a rated match's language. With `find`, it looks for the next match at once. */
export function ladderRoute({ settings: { language } }: RoomView, find = false): string {
  const query = [
    find && "find",
    language !== settings.value.gameLanguage && `language=${language}`,
  ];
  return `/ladder?${query.filter(Boolean).join("&")}`.replace(/\?$/, "");
}
