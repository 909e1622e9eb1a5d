import { expect, it } from "vitest";
import { parseLink } from "./link.ts";

it.each([
  ["http://192.168.1.20:3000/join/K7MQ2XPD", "http://192.168.1.20:3000"],
  [" 192.168.1.20:3000/join/K7MQ2XPD/\n", "http://192.168.1.20:3000"],
  ["https://parlor.example/games/join/K7MQ2XPD?from=chat#top", "https://parlor.example/games"],
  ["http://[::1]:3000/join/K7MQ2XPD", "http://[::1]:3000"],
])("reads %j", (link, server) => {
  expect(parseLink(link)).toEqual({ ok: true, value: { server, code: "K7MQ2XPD" } });
});

it.each([
  "",
  "K7MQ2XPD",
  "http://parlor.example",
  "http://parlor.example/join/",
  "ftp://parlor.example/join/K7",
])("refuses %j", (link) => expect(parseLink(link).error.code).toBe("invalid_link"));
