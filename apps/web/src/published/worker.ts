import { fail } from "@parlor/core/engine";
import { createRunner, loadPublished, type Runner } from "@parlor/core/publish";

let runner: Promise<Runner> | undefined;

addEventListener("message", async ({ data: { module, method, request }, ports: [port] }) => {
  runner ??= loadPublished(module).then(createRunner);
  const reply = await runner
    .then((loaded) => loaded[method as keyof Runner](request))
    .catch((error) => fail("program_fault", `The game has a mistake in it. ${error?.message}`));
  port?.postMessage(JSON.stringify(reply));
});
