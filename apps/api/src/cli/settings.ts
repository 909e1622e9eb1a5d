import { resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import envPaths from "env-paths";
import { LOG_LEVELS, type Settings } from "../settings.ts";
import { isPostgresUrl } from "../store/open.ts";

/** A flag overrides its variable, which overrides the default. */
export function addSettings(command: Command): void {
  const dataFolder = process.env.PARLOR_HOME || envPaths("parlor", { suffix: "" }).data;
  const options = [
    new Option("--port <number>", "the port to listen on; 0 picks a free one")
      .env("PORT")
      .argParser(wholeNumber(65_535))
      .default(3000),
    new Option("--host <address>", "the address to listen on; 0.0.0.0 lets other machines in")
      .env("PARLOR_HOST")
      .argParser(host)
      .default("127.0.0.1"),
    new Option("--database <location>", "a SQLite file or a postgres:// URL")
      .env("PARLOR_DATABASE")
      .default(resolve(dataFolder, "parlor.db")),
    new Option("--public-url <url>", "the base of shared links (default: an address that others can reach)")
      .env("PARLOR_PUBLIC_URL")
      .argParser(publicUrl),
    new Option("--rate-limit <units>", "what one address may spend in a minute; 0 is no limit")
      .env("PARLOR_RATE_LIMIT")
      .argParser(wholeNumber(1_000_000_000))
      .default(600),
    new Option("--keep-days <days>", "delete sessions and classes idle for this long; 0 keeps them")
      .env("PARLOR_KEEP_DAYS")
      .argParser(wholeNumber(1_000_000))
      .default(0),
    new Option("--trust-proxy [count]", "believe X-Forwarded-For from this many proxies")
      .env("PARLOR_TRUST_PROXY")
      .argParser(wholeNumber(10))
      .preset("1")
      .default(0),
    new Option("--cors-origin <origins>", "other sites whose pages may call the API, separated by commas")
      .env("PARLOR_CORS_ORIGIN")
      .argParser(origins),
    new Option("--program <file>", "also offer the program in this file; repeat it for more").argParser(
      (file, earlier: string[] = []) => [...earlier, file],
    ),
    new Option("--log-level <level>", "how much to log; debug adds every request")
      .env("PARLOR_LOG_LEVEL")
      .choices(LOG_LEVELS)
      .default("info"),
  ];

  for (const option of options) {
    // Deployment files often set a variable to nothing, meaning the default.
    if (option.envVar && process.env[option.envVar] === "") delete process.env[option.envVar];
    command.addOption(option);
  }
}

/** The settings of a command that has been parsed. */
export function readSettings(command: Command): Settings {
  const settings = command.opts<Settings>();
  if (isPostgresUrl(settings.database)) return settings;

  // Checked here because Commander's own refusal would repeat the value, with any password in it.
  if (/^$|^:memory:$|:\/\/|^postgres(ql)?:|\b(host|dbname|password)=/i.test(settings.database)) {
    command.error("error: --database takes the path of a SQLite file, or a postgres:// URL.");
  }
  return { ...settings, database: resolve(settings.database) };
}

function wholeNumber(max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from 0 to ${max}.`);
  };
}

function host(text: string): string {
  // Node takes an empty host to mean every address.
  if (text.trim() !== "") return text.replace(/^\[(.*)\]$/, "$1");
  throw new InvalidArgumentError("It must be an address, such as 127.0.0.1 or 0.0.0.0.");
}

function publicUrl(text: string): string {
  const url = webUrl(text);
  return (url.origin + url.pathname).replace(/\/+$/, "");
}

function origins(text: string, earlier: string[] = []): string[] {
  const listed = text.split(",").map((origin) => origin.trim());
  return [...earlier, ...listed.map((origin) => (origin === "*" ? origin : webUrl(origin).origin))];
}

function webUrl(text: string): URL {
  if (/^https?:\/\/[^?#]+$/i.test(text) && URL.canParse(text)) return new URL(text);
  throw new InvalidArgumentError("It must be an address such as https://parlor.example.");
}
