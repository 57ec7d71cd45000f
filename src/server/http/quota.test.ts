import { expect, test } from "vitest";
import { networkOf } from "./quota.ts";

test.each([
  ["2001:db8:1:2::1", "2001:0DB8:0001:0002:aaaa:bbbb:cccc:dddd", true],
  ["2001:db8::1", "2001:db8:0:0:1::", true],
  ["2001:db8:1:2::1", "2001:db8:1:3::1", false],
  ["fe80::1%eth0", "fe80::2", true],
  ["::ffff:192.0.2.1", "192.0.2.1", true],
  ["::ffff:192.0.2.1", "::ffff:192.0.2.2", false],
  ["unknown", "192.0.2.1", false],
])("%s and %s share their limits: %s", (one, other, shared) => {
  expect(networkOf({ ip: one }) === networkOf({ ip: other })).toBe(shared);
});
