import { parseCookie } from "cookie";
import type { Response } from "express";
import { DAY_MS } from "../../core/base/dates.ts";
import { isRefusal, refuse } from "../../core/base/refusal.ts";
import { MAX_PEOPLE_ON_DEVICE, PERSON_DAYS } from "../../core/person/person.ts";
import type { PeopleStreams } from "../people/streams.ts";
import { hashToken } from "../secrets.ts";
import type { Handlers } from "./handlers.ts";

const NAME = "doedle";

/**
 * The cookie is a copy of a device's tokens that outlasts cleared storage. No other route reads it, so
 * no other site can make a browser act with it. Cookies ignore the port, so its path has the port in
 * it: another Doedle on the same host name is never sent this one's.
 */
export function cookieHandlers(people: PeopleStreams): Handlers<"cookie"> {
  return {
    async read({ request }) {
      const tokens = parseCookie(request.get("cookie") ?? "")[NAME]?.match(/[0-9a-f]{32}/g) ?? [];
      const known = [];
      for (const token of tokens.slice(0, MAX_PEOPLE_ON_DEVICE)) {
        const caller = await people.identify(hashToken(token));
        if (!isRefusal(caller)) known.push({ token, name: caller.name });
      }
      return { people: known };
    },

    write: ({ request, params: { port }, withInput }) =>
      withInput(async ({ tokens }) => {
        if (!/^(\d{1,5}|https?)$/.test(port)) return refuse("bad-request");
        const signedOut: string[] = [];
        for (const token of tokens) {
          const caller = await people.identify(hashToken(token));
          if (isRefusal(caller) && caller.refused === "signed-out") signedOut.push(token);
        }
        const kept = tokens.filter((token) => !signedOut.includes(token));
        (request.res as Response).cookie(NAME, kept.join("."), {
          path: `/api/cookie/${port}`,
          httpOnly: true,
          sameSite: "strict",
          // The page's own address says so, also behind a proxy that the server is not told to trust.
          secure: request.get("origin")?.startsWith("https:"),
          maxAge: kept.length > 0 ? PERSON_DAYS * DAY_MS : 0,
        });
        return { signedOut };
      }),
  };
}
