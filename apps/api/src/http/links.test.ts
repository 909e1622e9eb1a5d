import { expect, it } from "vitest";
import { invite, sharedUrls } from "./links.ts";

const at = (address, family = "IPv4") => ({ address, family, internal: address === "127.0.0.1" });
const LAPTOP = {
  lo: [at("127.0.0.1")],
  docker0: [at("172.17.0.1")],
  eth0: [at("169.254.7.7")],
  wlan0: [at("fe80::1", "IPv6"), at("192.168.1.20")],
};

it.each([
  ["0.0.0.0", LAPTOP, "http://192.168.1.20:3000", true],
  ["::", LAPTOP, "http://192.168.1.20:3000", true],
  ["0.0.0.0", { lo: LAPTOP.lo }, "http://127.0.0.1:3000", false],
  ["10.0.0.5", LAPTOP, "http://10.0.0.5:3000", true],
  ["127.0.0.1", LAPTOP, "http://127.0.0.1:3000", false],
  ["::1", LAPTOP, "http://[::1]:3000", false],
])(
  "a server on %s shares the address that the room can reach (%#)",
  (address, interfaces, base, reachable) => {
    const [shared] = sharedUrls({ address, port: 3000 }, () => interfaces);
    expect(invite(shared, "CODE")).toEqual({ code: "CODE", url: `${base}/join/CODE`, reachable });
  },
);

it("offers each network's address, with virtual ones last", () => {
  const urls = sharedUrls({ address: "0.0.0.0", port: 3000 }, () => ({ ...LAPTOP, eth1: [at("10.1.1.4")] }));
  expect(urls.map((url) => new URL(url).hostname)).toEqual(["192.168.1.20", "10.1.1.4", "172.17.0.1"]);
});
