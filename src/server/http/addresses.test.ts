import { expect, test } from "vitest";
import { describeListener, localOrigin } from "./addresses.ts";

const v4 = (address: string, internal = false) => ({ family: "IPv4", address, internal });
const interfaces = () => ({
  lo: [v4("127.0.0.1", true)],
  eth0: [v4("169.254.3.4")],
  docker0: [v4("172.17.0.1")],
  "VirtualBox Host-Only Network": [v4("192.168.56.1")],
  wlan0: [{ family: "IPv6", address: "fe80::1", internal: false }, v4("10.0.0.7")],
});

test.each([
  { address: "127.0.0.1", local: "127.0.0.1", shared: [] },
  { address: "::1", local: "[::1]", shared: [] },
  { address: "10.0.0.7", local: "10.0.0.7", shared: ["10.0.0.7"] },
  {
    address: "0.0.0.0",
    local: "127.0.0.1",
    shared: ["10.0.0.7", "192.168.56.1", "172.17.0.1", "169.254.3.4"],
  },
])("a server that listens on $address", ({ address, local, shared }) => {
  const listener = { address, port: 3000, family: "" };
  expect(localOrigin(listener)).toBe(`http://${local}:3000`);
  expect(describeListener(listener, interfaces)).toEqual({
    open: shared.length > 0,
    origins: shared.map((host) => `http://${host}:3000`),
  });
});
