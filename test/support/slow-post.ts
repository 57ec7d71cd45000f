import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";

/** Sends a request's head now. Its body goes when the result is called, which gives the answer. */
export async function slowPost(origin: string, route: string, token: string, body: object) {
  const headers = {
    authorization: `Bearer ${token}`,
    "content-type": "application/json",
    expect: "100-continue",
  };
  const post = request(`${origin}/api/${route}`, { method: "POST", headers });
  const answered = once(post, "response");
  await once(post, "continue");
  return async () => {
    post.end(JSON.stringify(body));
    return json((await answered)[0]);
  };
}
