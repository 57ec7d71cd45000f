import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import type { ServerInfo } from "../../protocol/answers.ts";

/** Adapters of containers, virtual machines and VPNs, which a phone in the room cannot reach. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vbox|bridge|tun|utun|wg|tailscale|zt)|virtual|vmware/i;

function originOf(address: string, port: number): string {
  return `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;
}

function isWildcard(address: string): boolean {
  return address === "0.0.0.0" || address === "::";
}

/** Where a browser on this machine finds the server. */
export function localOrigin({ address, port }: AddressInfo): string {
  return originOf(isWildcard(address) ? "127.0.0.1" : address, port);
}

export function describeListener(
  { address, port }: AddressInfo,
  interfaces = networkInterfaces,
): ServerInfo {
  if (address.startsWith("127.") || address === "::1") return { open: false, origins: [] };
  if (!isWildcard(address)) return { open: true, origins: [originOf(address, port)] };
  const origins = Object.entries(interfaces())
    .flatMap(([name, addresses = []]) => addresses.map((entry) => ({ name, ...entry })))
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ name, address }) => ({
      address,
      doubt:
        4 * Number(address.startsWith("169.254.")) +
        2 * Number(VIRTUAL.test(name)) +
        Number(!address.startsWith("192.168.")),
    }))
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ address }) => originOf(address, port));
  return { open: true, origins };
}
