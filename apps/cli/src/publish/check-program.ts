// The process in which `parlor publish` tries a program. The program gets no more of Node than a page would give it.
import { fail, ok, type Result, startSession } from "@parlor/core/engine";
import { loadPublished } from "@parlor/core/publish";

const parent = process;

async function check(module: Parameters<typeof loadPublished>[0]): Promise<Result<string>> {
  for (const name of ["process", "Buffer", "fetch", "WebSocket", "EventSource"])
    Reflect.deleteProperty(globalThis, name);
  const program = await loadPublished(module);
  // A refusal of the default options is no fault, since the page asks for them.
  startSession(program);
  return ok(program.title);
}

parent.on("message", async (module: Parameters<typeof check>[0]) => {
  parent.send?.(await check(module).catch((error) => fail("program_fault", String(error?.message))));
});
