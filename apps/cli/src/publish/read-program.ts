import { fork } from "node:child_process";
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { fail, type Result } from "@parlor/core/engine";
import { AUTHORING_SPECIFIER, placeOfSyntaxError } from "@parlor/core/outside";
import { type Publication, TIME_LIMIT_SECONDS } from "@parlor/core/publish";
import { quote } from "@parlor/core/text";
import { decodeText } from "@parlor/core/text/decode";
import { init, parse } from "es-module-lexer";
import { CommandError, fileError } from "../failure.ts";
import { ownFile } from "./installation.ts";

type Module = NonNullable<Publication["module"]>;

/** A program's file, checked to load and start as it will in its page. */
export async function readProgram(file: string): Promise<Publication> {
  if (/ts$/i.test(file))
    throw new CommandError(`${file}: a browser cannot run TypeScript. Compile it to a .mjs file first.`);
  const bytes = await readFile(file).catch((error) => {
    throw fileError("read", file, error);
  });
  const module = { name: basename(file), pieces: await cutAtImports(file, decodeText(bytes).text) };
  const checked = await check(module);
  if (checked.ok) return { title: checked.value, module };

  const message = checked.error.message.replace(`${module.name}: `, "");
  throw new CommandError(`${file}: ${message}${placeOfSyntaxError(pathToFileURL(file).href)}`);
}

async function cutAtImports(file: string, source: string): Promise<string[]> {
  await init;
  let imports: ReturnType<typeof parse>[0] = [];
  try {
    [imports] = parse(source);
  } catch {
    // The check that follows finds the syntax error, and gives its line.
  }

  const pieces: string[] = [];
  let from = 0;
  for (const { n: name, s: start, e: end, d: kind } of imports) {
    // The lexer reports `import.meta` as kind -2, and a static import as -1, whose span leaves out its quotes.
    if (kind === -2) continue;
    if (name !== AUTHORING_SPECIFIER) {
      const advice = `A page can import only ${AUTHORING_SPECIFIER}, so bundle the rest into one file first.`;
      throw new CommandError(`${file}: it imports ${quote(name ?? source.slice(start, end))}. ${advice}`);
    }
    const quotes = kind === -1 ? 1 : 0;
    pieces.push(source.slice(from, start - quotes));
    from = end + quotes;
  }
  return [...pieces, source.slice(from)];
}

/** Gives the program's title. It runs in a process of its own, which may hang or exit without harm. */
function check(module: Module): Promise<Result<string>> {
  const child = fork(ownFile("apps/cli/dist/check-program.cjs"), {
    // A page allows no eval either.
    execArgv: ["--disallow-code-generation-from-strings", "--max-old-space-size=512"],
    stdio: ["ignore", "ignore", "ignore", "ipc"],
    timeout: 2 * TIME_LIMIT_SECONDS * 1000,
    killSignal: "SIGKILL",
  });
  child.send(module);
  return new Promise((resolve, reject) => {
    child.on("message", (reply) => {
      resolve(reply as Result<string>);
      child.kill("SIGKILL");
    });
    child.on("error", reject);
    child.on("close", () =>
      resolve(
        fail(
          "program_fault",
          child.killed
            ? "it did not start in time. Look for a loop that never ends."
            : "it crashed as it started.",
        ),
      ),
    );
  });
}
